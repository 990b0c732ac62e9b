package org.nakade.tsumego.region;

/** How far beyond a group's own room play is considered. A tighter one favours the attacker. */
public enum Margin {
  TIGHT(2, 1),
  NORMAL(Integer.getInteger("reach", 6), Integer.getInteger("weak", 2)),
  WIDE(8, 3),
  WIDEST(10, 4);

  /** Spent on steps away from the group; a step along the edge costs 2, any other 3. */
  final int reach;

  /** An attacking chain with no more liberties than this can be captured. */
  final int weakLiberties;

  Margin(int reach, int weakLiberties) {
    this.reach = reach;
    this.weakLiberties = weakLiberties;
  }
}
