/**
 * Reading a player's own word list. It is complete, and gets no further guesses. Internal: it may
 * change in any release.
 */
package wordgame.lists;
