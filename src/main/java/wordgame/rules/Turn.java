package wordgame.rules;

/** What a player does with a rack: plays a word, or draws. */
public sealed interface Turn permits Play, Turn.Draw {
  /** The points that this turn puts out of reach. */
  int loss();

  /** What stays on the rack. */
  Rack left();

  /** Throwing the rack away for a new one. */
  record Draw(Rack thrown) implements Turn {
    @Override
    public int loss() {
      return Tiles.ceiling(thrown.tiles());
    }

    @Override
    public Rack left() {
      return Rack.EMPTY;
    }
  }
}
