/**
 * The Towers of Hanoi. Start at {@link hanoi.Hanoi}, which holds the recursion.
 *
 * <p>{@code Towers} and {@code Move} are the rules, and {@code Picture} draws the towers. {@code
 * Main} starts {@code Launcher}, which picks a mode:
 *
 * <ul>
 *   <li>No option: {@link hanoi.HanoiViz} prints each move.
 *   <li>{@code --watch}: {@code WatchMode} gives an {@code Animation} the whole screen.
 *   <li>{@code --explain}: {@code Recorder} lists each {@code Step} of each {@code Call}, {@code
 *       Slides} makes a {@code Slide} of it, and {@code Explainer} takes the keys.
 *   <li>{@code --tree}: {@code Outline} prints the same steps.
 *   <li>{@code --play}: {@code Puzzle} takes the player's moves, and {@code Hint} finds the best.
 * </ul>
 */
package hanoi;
