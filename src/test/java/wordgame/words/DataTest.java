package wordgame.words;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the files in the data folder. */
class DataTest {
  private static List<String> wordsIn(String file) throws IOException {
    return Files.readAllLines(Path.of("data", file)).stream()
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .flatMap(line -> List.of(line.split(" ")).stream())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wordlist.txt", "everyday.txt"})
  void theListsAreInTheFormThatTheSearchNeeds(String file) throws IOException {
    assertThat(wordsIn(file))
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(word -> word.length() <= 7 && WORDS.contains(word));
  }

  @Test
  void hasRealWordsAndNoJunk() {
    assertThat("A I O SNEE CATS EMAIL QI COLOR COLOUR AA AW ED EL OK BRO MATHS".split(" "))
        .allMatch(WORDS::contains);
    assertThat(
            List.of(
                "", "B", "QS", "ZS", "KB", "LX", "LONDON", "NEGLIG", "SCOTCHS", "WHISKYS", "ZZZZ"))
        .noneMatch(word -> WORDS.contains(word));
    assertThat(WORDS.size()).isBetween(72_000, 74_000);
  }

  @Test
  void theAdditionsAndRemovalsHaveBeenApplied() throws IOException {
    assertThat(wordsIn("added.txt")).isNotEmpty().allMatch(WORDS::contains);
    assertThat(wordsIn("wordnik.txt")).isNotEmpty().allMatch(WORDS::contains);
    assertThat(wordsIn("removed.txt")).isNotEmpty().noneMatch(WORDS::contains);
  }

  @Test
  void hasModernWords() {
    assertThat("WIFI SUDOKU UMAMI VLOG ONESIE GIFS".split(" ")).allMatch(WORDS::contains);
  }

  @Test
  void hasTheWordsThatAClubPlayerExpects() {
    assertThat("ELVEN SPORK ANGSTY EEW TIX BARCODE GUMMIES FAKEST OWIE".split(" "))
        .allMatch(WORDS::contains);
    assertThat("DNA HTML PROOVE MONGOOS LORRIE CARGOE LUDSS".split(" ")).noneMatch(WORDS::contains);
  }

  @Test
  void hasWhatBothTournamentListsHaveAndPeopleKnow() {
    String words =
        "AIRBALL BOTOXED CAPICHE CAPISH COTIJA DOGPILE FROWNY HANDSY LOOGIE PAPASAN RAGDOLL"
            + " SANTOKU SHEEPLE TINSELY UNSAW BRAHMAN CONLANG DEMONYM EGGCORN FATBERG FREON FREONS"
            + " HOMERIC KETTLED MELTIER OTHERED PERNOD PERNODS";
    assertThat(words.split(" ")).allMatch(WORDS::contains);
  }

  @Test
  void keepsTournamentWordsThatLookLikeNamesOrSlips() {
    assertThat("AMTRAK AMTRAKS ANURA PREXIE RADIOES RANGS VIDALIA VIVERID WALIE".split(" "))
        .allMatch(WORDS::contains);
  }

  @Test
  void withholdsInflectionsAndCompoundsUnlessTheyAreInnocent() {
    String words =
        "COMSYMP MOOLIES PROSS PROSSES BUBBY BUBBIES NORK NORKS BAASES NARCED NARCING JIVEASS"
            + " WISEASS";
    assertThat(words.split(" ")).allMatch(WORDS::contains).noneMatch(Vocabulary::isFitToSuggest);
    assertThat("MOOLI BUBBLY BUTTER COCKPIT COMPASS PEENED".split(" "))
        .allMatch(Vocabulary::isFitToSuggest);
  }

  @Test
  void addedWordsHaveTheirInflections() {
    assertThat("SPORKS LOOGIES RIZZES WIBBLED CWTCHES FABBIER".split(" "))
        .allMatch(WORDS::contains);
  }

  @Test
  void withholdsDrugsViolenceAgainstAPeopleAndSexualSlang() {
    assertThat("METH HASHISH COCAINE POGROM LYNCH AROUSAL SKET MEFF GAYDAR GAYDARS".split(" "))
        .allMatch(WORDS::contains)
        .noneMatch(Vocabulary::isFitToSuggest);
  }

  @Test
  void withholdsOldSlangButNotTheInnocentWordsThatItComesFrom() {
    String words =
        "BALDIE BALDIES BALDY BALLIER BOODY BOODIED BOODIES DRABBED FIGGED FIGGING FISTED GAZOO"
            + " GAZOOS GIZZ LUPANAR NYMPHA NYMPHAE PAPHIAN SEG SEGS SLAVEY SLAVEYS VENERY";
    assertThat(words.split(" ")).allMatch(WORDS::contains).noneMatch(Vocabulary::isFitToSuggest);
    assertThat("BALD DRAB DRABBER FIG FIST FISTS NYMPH".split(" "))
        .allMatch(Vocabulary::isFitToSuggest);
  }

  @Test
  void theLicencesAreBundled() {
    assertThat(List.of("SCOWL-COPYRIGHT.txt", "WORDNIK-LICENSE.txt"))
        .allMatch(file -> Lexicon.class.getResource("/wordgame/" + file) != null);
  }

  @Test
  void wellKnownWordsAreEveryday() throws IOException {
    assertThat("POX QUID ZEN STY PUBS ORB ATOP HANGMAN ZILCH JOULE NAAN LYNX".split(" "))
        .allMatch(word -> Vocabulary.kindOf(word) == Vocabulary.Kind.EVERYDAY);
    assertThat(wordsIn("everyday.txt")).hasSizeBetween(22_000, 25_000);
  }

  @Test
  void obscureFormsArePlayableButRare() {
    assertThat("HALER BENTS RARES VASTS MATTS VICED HIMS TARPONS MILS".split(" "))
        .allMatch(WORDS::contains)
        .allMatch(word -> Vocabulary.kindOf(word) == Vocabulary.Kind.RARE);
  }

  @Test
  void namesThatAreAlsoInsultsArePlayableButNeverSuggested() {
    assertThat("BUBBA JESUIT JESUITS SAKAI GIRLIES PAPOOSE PROSSIE CULCHIE".split(" "))
        .allMatch(WORDS::contains)
        .noneMatch(Vocabulary::isFitToSuggest);
  }

  @Test
  void knowsEachKindOfWord() {
    assertThat(List.of("CAKE", "I", "O", "EMAIL"))
        .allMatch(word -> Vocabulary.kindOf(word) == Vocabulary.Kind.EVERYDAY);
    assertThat("QAT ZITI AHI OUZO FAUN GHEE FOP".split(" "))
        .allMatch(word -> Vocabulary.kindOf(word) == Vocabulary.Kind.RESCUE);
    assertThat(Vocabulary.kindOf("SNEE")).isEqualTo(Vocabulary.Kind.RARE);
  }

  @Test
  void everyRescueWordIsPlayableAndExplainedInOneLine() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("data", "rescue.txt"));
    lines.removeIf(line -> line.isEmpty() || line.startsWith("#"));
    assertThat(lines)
        .hasSizeGreaterThan(150)
        .allMatch(line -> line.matches("(?=.{0,60}$)[A-Z]{2,7}: [ -~]{3,}"));
    assertThat(lines)
        .allMatch(line -> line.endsWith(": " + Vocabulary.meaningOf(line.split(":")[0])));
    assertThat(lines.stream().map(line -> line.split(":")[0]))
        .doesNotHaveDuplicates()
        .allMatch(WORDS::contains)
        .allMatch(Vocabulary::isFitToSuggest)
        .noneMatch(Vocabulary.EVERYDAY::contains);
  }

  @Test
  void withholdsWhatIsSensitiveOrOffensive() throws IOException {
    assertThat(wordsIn("sensitive.txt"))
        .contains("RETARD", "FAGOT")
        .noneMatch(Vocabulary::isFitToSuggest);
    assertThat(List.of("RETARD", "FAGOT")).allMatch(WORDS::contains);
    assertThat(wordsIn("offensive.txt"))
        .isNotEmpty()
        .noneMatch(WORDS::contains)
        .noneMatch(Vocabulary::isFitToSuggest);
  }
}
