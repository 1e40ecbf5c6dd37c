package wordgame.text;

import java.util.List;
import terminal.Text;
import wordgame.lists.WordFile;
import wordgame.words.Lexicon;

/** What was made of a player's word list, so that nothing is half read in silence. */
public final class ListText {
  public static final String POOR_GAME =
      "Most racks will make none of these words: a full game needs more short ones.";

  private ListText() {}

  /** On one line, as scripts know it. */
  public static String summary(WordFile file) {
    return sentences(file).replace('\n', ' ');
  }

  /** The summary, with each sentence on a line of its own. */
  public static String sentences(WordFile file) {
    StringBuilder text = new StringBuilder(Text.count(file.words().size(), "word"));
    text.append(" can be played; ").append(file.leftOut());
    text.append(file.leftOut() == 1 ? " entry was left out." : " entries were left out.");
    if (file.tooLong() > 0) {
      text.append(tooLong(file.tooLong()));
    }
    if (file.notPlain().count() > 0) {
      text.append(notPlain(file.notPlain()));
    }
    if (file.column().of() > 1) {
      text.append("\nOnly column " + file.column().number() + " of " + file.column().of());
      text.append(" was read.");
    }
    for (String line : file.heading()) {
      text.append("\nSkipped the heading " + quote(line) + ".");
    }
    return text + file.example().map(ListText::readAs).orElse("");
  }

  private static String tooLong(int count) {
    String have = count == 1 ? " has" : " have";
    return "\n" + count + have + " more than " + Lexicon.LONGEST_WORD + " letters.";
  }

  private static String notPlain(WordFile.NotPlain entries) {
    List<String> quoted = entries.first().stream().map(ListText::quote).toList();
    String cause = entries.count() == 1 ? " is not a plain word" : " are not plain words";
    String leadIn = entries.count() == quoted.size() ? ": " : ", such as ";
    return "\n" + entries.count() + cause + leadIn + Text.list(quoted) + ".";
  }

  private static String readAs(WordFile.Example example) {
    return "\nThe line " + quote(example.line()) + " was read as " + example.word() + ".";
  }

  /** A word processor's curly quotes and dashes would show as ?, like damage to the file. */
  private static String quote(String text) {
    String straight = text.replaceAll("[\u2018-\u201B]", "'").replaceAll("[\u201C-\u201F]", "\"");
    return Text.quote(straight.replaceAll("\\p{Pd}", "-"));
  }
}
