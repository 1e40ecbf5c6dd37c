package wordgame;

/** A test that a word can fail. */
enum Fault {
  NOT_LETTERS,
  TOO_LONG,
  NOT_IN_LIST,
  MISSING_LETTERS,
  ALREADY_PLAYED
}
