/** The lexicon and its search, spelling, and meanings. Internal: it may change in any release. */
package wordgame.words;
