package hanoi;

import java.util.List;

/**
 * One moment in a run of {@link Hanoi#moveTower}.
 *
 * @param waiting the calls that led to this one, oldest first
 * @param moves how many have been made, including this step's own
 */
record Step(List<Call> waiting, Call call, Stage stage, Towers towers, int moves) {
  /** How far a call has got. */
  enum Stage {
    BASE_CASE,
    CLEAR,
    MOVE,
    COVER,
    RETURN
  }

  int depth() {
    return waiting.size();
  }

  boolean endsCall() {
    return stage == Stage.BASE_CASE || stage == Stage.RETURN;
  }
}
