package wordgame.text;

import java.util.ArrayList;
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
    return String.join(" ", sentences(file));
  }

  /** For a terminal, which would break one long line within a word. */
  public static List<String> summaryInLines(WordFile file) {
    return Text.fit(Text.lines(sentences(file))).lines().toList();
  }

  private static List<String> sentences(WordFile file) {
    List<String> sentences = new ArrayList<>();
    String playable = Text.count(file.words().size(), "word") + " can be played; ";
    String leftOut = file.leftOut() == 1 ? " entry was left out." : " entries were left out.";
    sentences.add(playable + file.leftOut() + leftOut);
    if (file.tooLong() > 0) {
      sentences.add(tooLong(file.tooLong()));
    }
    if (file.notPlain().count() > 0) {
      sentences.add(notPlain(file.notPlain()));
    }
    WordFile.Column column = file.column();
    if (column.of() > 1) {
      sentences.add("Only column " + column.number() + " of " + column.of() + " was read.");
    }
    for (String line : file.heading()) {
      sentences.add("Skipped the heading " + quote(line) + ".");
    }
    file.example().map(ListText::readAs).ifPresent(sentences::add);
    return sentences;
  }

  private static String tooLong(int count) {
    String have = count == 1 ? " has" : " have";
    return count + have + " more than " + Lexicon.LONGEST_WORD + " letters.";
  }

  private static String notPlain(WordFile.NotPlain entries) {
    List<String> quoted = entries.first().stream().map(ListText::quote).toList();
    String cause = entries.count() == 1 ? " is not a plain word" : " are not plain words";
    String leadIn = entries.count() == quoted.size() ? ": " : ", such as ";
    return entries.count() + cause + leadIn + Text.list(quoted) + ".";
  }

  private static String readAs(WordFile.Example example) {
    return "The line " + quote(example.line()) + " was read as " + example.word() + ".";
  }

  /** A word processor's curly quotes and dashes would show as ?, like damage to the file. */
  private static String quote(String text) {
    String straight = text.replaceAll("[\u2018-\u201B]", "'").replaceAll("[\u201C-\u201F]", "\"");
    return Text.quote(straight.replaceAll("\\p{Pd}", "-"));
  }
}
