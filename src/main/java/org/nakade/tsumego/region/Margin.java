package org.nakade.tsumego.region;

/** How far beyond a group's own room play is considered. A tighter one favours the attacker. */
public enum Margin {
  TIGHT(4, 2, 0),
  NORMAL(Integer.getInteger("reach", 7), Integer.getInteger("weak", 3), Integer.getInteger("weakreach", 2)),
  WIDE(9, Integer.getInteger("wweak", 4), 4);

  /** Spent on steps away from the group: 2 for one on the first two lines, 3 for any other. */
  final int reach;

  /** An attacking chain that faces the outside can be captured with this many liberties or fewer. */
  final int weakLiberties;

  /** Spent in the same way on steps beyond the liberties of a chain that can be captured. */
  final int weakReach;

  Margin(int reach, int weakLiberties, int weakReach) {
    this.reach = reach;
    this.weakLiberties = weakLiberties;
    this.weakReach = weakReach;
  }
}
