/**
 * A one-player word game. Its glossary:
 *
 * <ul>
 *   <li><b>tile</b>: a letter from A to Z, or a <b>blank</b>, written _. Several tiles are a
 *       string.
 *   <li><b>bag</b>: the tiles not yet drawn. The <b>deal</b> is their order at the start.
 *   <li><b>rack</b>: the tiles in hand, seven at most.
 *   <li><b>play</b>: a valid word.
 *   <li><b>ceiling</b>: the most that some tiles can score, with every blank as a Q or Z.
 *   <li><b>loss</b>: points by which a game falls short of its ceiling.
 *   <li><b>hint</b>: the coach's advice. <b>par</b>: its points and words on a deal.
 *   <li><b>try</b>: a saved game on a deal. Any but the first is a <b>replay</b>.
 *   <li>A word is <b>everyday</b>, <b>rare</b>, or a <b>rescue word</b>: short, useful, and shown
 *       with its meaning.
 * </ul>
 *
 * <p>{@code Launcher} reads the options, {@code Lobby} picks a new or saved game, and {@code
 * GameSession} runs it. {@link wordgame.WordGame} is the menu. {@code Messages} and the classes
 * named {@code ...Text} hold the wording.
 */
package wordgame;
