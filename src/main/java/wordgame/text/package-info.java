/** All wording: turns facts into strings. Internal: it may change in any release. */
package wordgame.text;
