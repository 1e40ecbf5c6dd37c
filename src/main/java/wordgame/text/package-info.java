/** The wording of the screens: turns facts into strings. Internal: it may change in any release. */
package wordgame.text;
