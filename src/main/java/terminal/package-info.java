/**
 * What both games use: prompts, options and colour.
 *
 * <p>This package is internal. Its classes are public only so that the games can reach them, and
 * may change in any release.
 */
package terminal;
