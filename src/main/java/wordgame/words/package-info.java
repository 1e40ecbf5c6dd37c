/**
 * The lexicon and its search, spelling, meanings, and reading a player's list. Internal: it may
 * change in any release.
 */
package wordgame.words;
