/**
 * The saved-game format, its folder, and the scores worked out from it. Internal: it may change in
 * any release.
 */
package wordgame.saves;
