package wordgame.rules;

/** A test that a word can fail. */
public enum Refusal {
  NOT_LETTERS,
  TOO_LONG,
  NOT_IN_LIST,
  MISSING_LETTERS,
  ALREADY_PLAYED
}
