package hanoi;

/** Taking the top disk of one tower to another. */
record Move(String from, String to) {
  String announcement() {
    return "Moving disk from " + from + " to " + to;
  }
}
