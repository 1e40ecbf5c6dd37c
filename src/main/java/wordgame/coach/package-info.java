/**
 * What to play, and where a game was lost, as facts and not sentences. Internal: it may change in
 * any release.
 *
 * <p>{@link wordgame.coach.Coach} chooses a turn. After a game, {@link wordgame.coach.Review} finds
 * each {@code Loss}, {@code Remedy} names a word for it, and {@code LookBack} searches earlier
 * turns for an {@code Escape} from the largest stranding.
 *
 * <ul>
 *   <li><b>stranding</b>: the loss of a rack, thrown away or left over, that a play led to and that
 *       no everyday word would have cured.
 *   <li><b>trifle</b>: less than a third of the loss that it is compared with.
 * </ul>
 *
 * <p>A word must save more than a trifle, by one of two measures. For a lost rack, {@code Remedy}
 * measures it against the draw that was made: the coach plays on from both. {@code Escape} measures
 * it against the ceiling, as it stood at that turn, so all that the coach loses later counts.
 */
package wordgame.coach;
