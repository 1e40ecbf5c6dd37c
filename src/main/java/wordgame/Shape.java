package wordgame;

import java.util.regex.Pattern;

/** What one line of a word list looks like. The first shape that fits is the one. */
enum Shape {
  /** {@code blue}, {@code Mr.} */
  WORD("[\\p{L}\\p{M}'\".-]++"),
  /** {@code 1. blue}, {@code - blue}, {@code blue/SM}, {@code <li>blue}, {@code blue|9} */
  MARKUP("(\\d++[.)]?|[-*+\u2022])<gap>.*", "(?=..)<solid>*[/|:=<>{}\\[\\]\\\\].*"),
  /** {@code a colour,blue} */
  WORD_LAST("<solid>++ ++[^,;\t]++<comma><word>"),
  /** {@code blue,"a colour}, on a line too short to have been cut */
  OPEN_QUOTE("[^\"]*<comma>\"[^\"]{0,200}+"),
  /**
   * {@code blue cafe hen}, {@code blue,cafe,hen}; but not {@code blue a colour}, {@code
   * blue,adj,sky}
   */
  MANY_WORDS(
      "<one case>(?!.* (?i:an?|the|of|to|or|<part of speech>)\\b)<word>( ++<word>){2,9}+( .*)?",
      "<one case>(?!.*<gap>(?i:<part of speech>)\\b)<word>( *+<comma> *+<word>){2,9}+(<comma>.*)?"),
  /** {@code blue,9}, {@code ice box,6} */
  DELIMITED("<solid>*+ *<comma>.*", "<solid>++ <solid>++<comma>\\S.*"),
  /** {@code blue 9} */
  COUNTED("\\S++ ++\\d[^ ]*"),
  /** {@code ice box}, {@code blue sky}; but not {@code BLUE sky} */
  TWO_WORDS("<one case><word> ++<word>"),
  /** {@code blue a colour} */
  DEFINED("\\S++ .*");

  /** What can part two fields. */
  static final String GAP = "[ ,;\t]";

  private final Pattern pattern;

  Shape(String... alternatives) {
    pattern =
        Pattern.compile(
            String.join("|", alternatives)
                .replace("<word>", "[\\p{L}\\p{M}'\"-]++")
                .replace("<one case>", "(?!\\p{Lu}++<gap>.*\\p{Ll})")
                .replace("<part of speech>", "[nv]|noun|verb|adj\\w*")
                .replace("<comma>", "[,;\t]")
                .replace("<solid>", "[^ ,;\t]")
                .replace("<gap>", GAP));
  }

  static Shape of(String line) {
    for (Shape shape : values()) {
      if (shape.pattern.matcher(line).matches()) {
        return shape;
      }
    }
    return WORD; // Though not a playable one.
  }
}
