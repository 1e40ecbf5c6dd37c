/** The rules of the game, as values that never change. Internal: it may change in any release. */
package wordgame.rules;
