/**
 * What to play, and where a game was lost, as facts and not sentences. Internal: it may change in
 * any release.
 *
 * <p>{@link wordgame.coach.Coach} chooses a turn, and {@code Hint} gives facts about it, such as a
 * longer {@code Rival}. After a game, {@link wordgame.coach.Review} finds each {@code Loss}, {@code
 * Remedy} names a word for it if it finds one, and {@code LookBack} searches earlier turns for an
 * {@code Escape} from the largest stranding.
 *
 * <ul>
 *   <li><b>stranding</b>: a lost rack, thrown away or left over, that a play led to, where the word
 *       named is no everyday cure, or none is named. Other words may exist.
 *   <li><b>trifle</b>: less than a third of the loss that it is compared with.
 * </ul>
 *
 * <p>For a wasted blank, any gain counts. For a lost rack, a word must save at least a third of the
 * loss, by one of two measures. {@code Remedy} measures it against the draw that was made: the
 * coach plays on from both. {@code Escape} measures it against the ceiling, as it stood at that
 * turn, so all that the coach loses later counts.
 */
package wordgame.coach;
