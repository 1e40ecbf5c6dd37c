package hanoi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A position of the puzzle. Disks are numbered from 1, the smallest. They always lie in order of
 * size, so it is enough to know which tower each is on.
 *
 * @param names the source, target and helper of the whole puzzle, which is their order on screen
 * @param places the tower of each disk, smallest first
 */
record Towers(List<String> names, List<String> places) {
  static Towers start(int disks, String source, String target, String helper) {
    if (disks < Hanoi.LEAST_HEIGHT || disks > Hanoi.GREATEST_HEIGHT) {
      throw new IllegalArgumentException(
          "There must be " + Hanoi.LEAST_HEIGHT + " to " + Hanoi.GREATEST_HEIGHT + " disks.");
    }
    if (source.equals(target) || source.equals(helper) || target.equals(helper)) {
      throw new IllegalArgumentException("The towers need three different names.");
    }
    return new Towers(List.of(source, target, helper), Collections.nCopies(disks, source));
  }

  int disks() {
    return places.size();
  }

  String target() {
    return names.get(1);
  }

  boolean isSolved() {
    return height(target()) == disks();
  }

  /** The tower that a move leaves alone. */
  String helperFor(Move move) {
    List<String> others = new ArrayList<>(names);
    others.removeAll(List.of(move.from(), move.to()));
    return others.get(0);
  }

  /** Each tower's disks from the bottom up, followed by zeros. */
  int[][] stacks() {
    int[][] stacks = new int[names.size()][disks()];
    int[] heights = new int[names.size()];
    for (int disk = disks(); disk >= 1; disk--) {
      int tower = names.indexOf(towerOf(disk));
      stacks[tower][heights[tower]++] = disk;
    }
    return stacks;
  }

  int height(String tower) {
    return Collections.frequency(places, tower);
  }

  String towerOf(int disk) {
    return places.get(disk - 1);
  }

  /** The top disk of a tower, or 0 if it has none. */
  int top(String tower) {
    return places.indexOf(tower) + 1;
  }

  /** Why the move is illegal, if it is. */
  Optional<String> objection(Move move) {
    for (String tower : List.of(move.from(), move.to())) {
      if (!names.contains(tower)) {
        return Optional.of("There is no tower " + tower + ".");
      }
    }
    int disk = top(move.from());
    int below = top(move.to());
    if (disk == 0) {
      return Optional.of("Tower " + move.from() + " has no disk to move.");
    }
    if (disk == below) {
      return Optional.of("A disk must move to another tower.");
    }
    if (below != 0 && below < disk) {
      return Optional.of("Disk " + disk + " cannot go on disk " + below + ", which is smaller.");
    }
    return Optional.empty();
  }

  /** The position after a move, to which there must be no {@link #objection}. */
  Towers after(Move move) {
    List<String> moved = new ArrayList<>(places);
    moved.set(top(move.from()) - 1, move.to());
    return new Towers(names, List.copyOf(moved));
  }
}
