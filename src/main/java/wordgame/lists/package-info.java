/**
 * Reading a player's own word list: finds the words in a text file or table, or says why it cannot.
 * Internal: it may change in any release.
 */
package wordgame.lists;
