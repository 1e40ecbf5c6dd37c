package wordgame.coach;

import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.rules.Position;

/** The coach's advice. */
public record Hint(Position position, List<Play> plays, Optional<Play> everyday) {}
