package hanoi;

/** The arguments of one call of {@link Hanoi#moveTower}. */
record Call(int disks, String source, String target, String helper) {
  /** The call that takes the smaller disks off this one's largest. */
  Call clearing() {
    return new Call(disks - 1, source, helper, target);
  }

  Move move() {
    return new Move(source, target);
  }

  /** The call that puts the smaller disks on top of the largest again. */
  Call covering() {
    return new Call(disks - 1, helper, target, source);
  }

  String role(String tower) {
    return tower.equals(source) ? "source" : tower.equals(target) ? "target" : "helper";
  }

  String code() {
    return fillIn("moveTower(disks, source, target, helper)");
  }

  /** The code with this call's arguments in place of the parameters. */
  String fillIn(String code) {
    return code.replace("disks - 1", String.valueOf(disks - 1))
        .replace("disks", String.valueOf(disks))
        .replace("source", source)
        .replace("target", target)
        .replace("helper", helper);
  }
}
