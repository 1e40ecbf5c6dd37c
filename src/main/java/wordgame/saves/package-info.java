/**
 * The saved-game format, its folder, saving as a game goes, and the scores worked out from it.
 * Internal: it may change in any release.
 */
package wordgame.saves;
