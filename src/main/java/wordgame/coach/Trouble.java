package wordgame.coach;

import wordgame.rules.Play;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;

/**
 * What can be wrong with a play, and how much that weighs. Points do not come into it: a tile
 * scores the same whenever it is played, so what matters is never to be stuck with one. The weights
 * come from the Tuner, among the benchmarks, except that those of KEEPS_Q are set higher: a hint
 * that passes up QIS looks wrong to a player, and the price is a few more rescue words.
 */
enum Trouble {
  RESCUE_WORD(15, 3.5),
  RARE_WORD(23.7, 7.1),
  KEEPS_TILES(2.8, 1.3),
  KEEPS_Q(22, 10, "Q"),
  KEEPS_V(5.3, 5.5, "V"),
  KEEPS_J_OR_Z(4.3, 3.5, "JZ"),
  KEEPS_K_OR_X(2.0, 3.5, "KX"),
  KEEPS_A_STIFF_CONSONANT(0.8, 1.1, "BCFGW"),
  KEEPS_BLANK(2.8, 5.4, "_"),
  KEEPS_DUPLICATE(1.2, 1.0),
  NEXT_RACK_HAS_NO_VOWEL_OR_Y(869, 94),
  NEXT_RACK_HAS_NO_VOWEL(61, 56),
  NEXT_RACK_HAS_UNDER_TWO_VOWELS(99, 13),
  NEXT_RACK_HAS_UNDER_THREE_VOWELS(15.6, 1.2),
  NEXT_RACK_HAS_UNDER_THREE_CONSONANTS(3.6, 2.9),
  TOO_FEW_VOWELS_REMAIN(26, 131),
  TOO_MANY_VOWELS_REMAIN(2.3, 7.6),
  NO_U_REMAINS_FOR_Q(4.5, 17.2),
  NO_I_REMAINS_FOR_Q(3.3, 13.9),
  SPENDS_ONE_LETTER_WORD(11.7, 8.9);

  private static final double BEST_VOWEL_SHARE = 0.45;

  /** A weight slides from its early value to its late one, over the last tiles of the bag. */
  record Weight(double early, double late) {
    private static final double SLIDE = 50;

    double with(String unseen) {
      return late + (early - late) * Math.min(1, unseen.length() / SLIDE);
    }
  }

  final Weight weight;

  /** The tiles that it is trouble to keep. */
  private final String tiles;

  Trouble(double early, double late) {
    this(early, late, "");
  }

  Trouble(double early, double late, String tiles) {
    this.weight = new Weight(early, late);
    this.tiles = tiles;
  }

  /** How much of this trouble a play has. */
  double amount(Play play, String unseen) {
    String word = play.word();
    String kept = play.left().tiles();
    return switch (this) {
      case RESCUE_WORD -> oneIf(Vocabulary.kindOf(word) == Vocabulary.Kind.RESCUE);
      case RARE_WORD -> oneIf(Vocabulary.kindOf(word) == Vocabulary.Kind.RARE);
      case KEEPS_TILES -> kept.length();
      case NEXT_RACK_HAS_NO_VOWEL_OR_Y ->
          kept.contains("Y") ? 0 : chanceOfVowelsUnder(1, kept, unseen);
      case NEXT_RACK_HAS_NO_VOWEL -> chanceOfVowelsUnder(1, kept, unseen);
      case NEXT_RACK_HAS_UNDER_TWO_VOWELS -> chanceOfVowelsUnder(2, kept, unseen);
      case NEXT_RACK_HAS_UNDER_THREE_VOWELS -> chanceOfVowelsUnder(3, kept, unseen);
      case NEXT_RACK_HAS_UNDER_THREE_CONSONANTS -> 1 - chanceOfVowelsUnder(5, kept, unseen);
      case TOO_FEW_VOWELS_REMAIN -> imbalance(-1, kept, unseen);
      case TOO_MANY_VOWELS_REMAIN -> imbalance(1, kept, unseen);
      case NO_U_REMAINS_FOR_Q -> oneIf(remains('Q', kept, unseen) && !remains('U', kept, unseen));
      case NO_I_REMAINS_FOR_Q -> oneIf(remains('Q', kept, unseen) && !remains('I', kept, unseen));
      case SPENDS_ONE_LETTER_WORD -> oneIf(word.length() == 1);
      case KEEPS_DUPLICATE -> duplicates(kept);
      default -> Tiles.among(kept, tiles).length();
    };
  }

  private static int duplicates(String kept) {
    int duplicates = 0;
    for (int i = 0; i < kept.length(); i++) {
      duplicates += kept.indexOf(kept.charAt(i)) < i ? 1 : 0;
    }
    return duplicates;
  }

  /** The chance that the next rack has fewer vowels than this. */
  private static double chanceOfVowelsUnder(int enough, String kept, String unseen) {
    int drawn = Math.min(Rack.FULL_SIZE - kept.length(), unseen.length());
    int vowels = Tiles.vowels(unseen);
    double ways = 0;
    for (int fresh = enough - 1 - Tiles.vowels(kept); fresh >= 0; fresh--) {
      ways += choose(vowels, fresh) * choose(unseen.length() - vowels, drawn - fresh);
    }
    return ways / choose(unseen.length(), drawn);
  }

  /**
   * How far the vowels still to be played exceed their best share, or with -1, fall short of it.
   */
  private static double imbalance(int sign, String kept, String unseen) {
    double share =
        (double) (Tiles.vowels(kept) + Tiles.vowels(unseen))
            / Math.max(1, kept.length() + unseen.length());
    double excess = Math.max(0, sign * (share - BEST_VOWEL_SHARE));
    return excess * excess * unseen.length();
  }

  private static boolean remains(char tile, String kept, String unseen) {
    return kept.indexOf(tile) >= 0 || unseen.indexOf(tile) >= 0;
  }

  /** The number of ways to pick k things out of n. */
  private static double choose(int n, int k) {
    if (k < 0) {
      return 0;
    }
    return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
  }

  private static double oneIf(boolean applies) {
    return applies ? 1 : 0;
  }
}
