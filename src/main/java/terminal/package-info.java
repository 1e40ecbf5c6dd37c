/**
 * What both games use: prompts, options and colour. Internal: it may change in any release.
 *
 * <p>In both games, the code that every run goes through prefers loops, small classes and {@code +}
 * to streams, lambdas and {@code String.format}. There is nothing wrong with those, and the rest of
 * the code uses them. But the first use of each takes 10 to 40 ms, which shows in a short run.
 */
package terminal;
