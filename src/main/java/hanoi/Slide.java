package hanoi;

/**
 * One screen of {@code --explain}. With eight disks it still fits 59 columns and 22 rows, which
 * leaves one row for the prompt and one for its Enter.
 *
 * @param caption a sentence to go under the scene
 */
record Slide(String scene, String caption) {}
