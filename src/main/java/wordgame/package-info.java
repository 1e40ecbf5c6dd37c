/**
 * A one-player word game. Start at {@link wordgame.WordGame#play}, which is the menu. To get there,
 * {@code Launcher} reads the options, {@code Lobby} picks a new or saved game, and {@code
 * GameSession} plays it. The glossary:
 *
 * <ul>
 *   <li><b>tile</b>: a letter from A to Z, or a <b>blank</b>, written _. Tiles make a string.
 *   <li><b>bag</b>: the tiles not yet drawn. The <b>deal</b> is their order at the start.
 *   <li><b>rack</b>: the tiles in hand, seven at most. <b>play</b>: a valid word.
 *   <li><b>ceiling</b>: the most that some tiles can score, with every blank as a Q or Z.
 *   <li><b>loss</b>: points by which a game falls short of its ceiling.
 *   <li><b>hint</b>: the coach's advice. <b>par</b>: its points and words on a deal.
 *   <li><b>try</b>: a saved game on a deal. Any but the first is a <b>replay</b>.
 *   <li>{@link wordgame.WordList} is the words that one game accepts. It holds them in a {@code
 *       Lexicon}, which is any set of words that can be searched. {@code Vocabulary} is the same in
 *       every game, and says whether a word is <b>everyday</b>, <b>rare</b>, or a <b>rescue
 *       word</b>, which is shown with its meaning; and whether it is <b>withheld</b> as unfit.
 *   <li>A {@code Saver} hears of each move, and {@code Autosave} is the one that writes it to a
 *       {@code SaveFile}. A {@code SavedGame} is such a file read back. {@code SaveFolder} holds
 *       the files, and {@code Archive} is the way to them that warns when something goes wrong.
 * </ul>
 */
package wordgame;
