/**
 * What to play, and where a game was lost, as facts and not sentences. Internal: it may change in
 * any release.
 */
package wordgame.coach;
