package org.nakade.gomoku;

/** What an attacker may use, cheapest first. The defender always has every move. */
public enum Means {
  FOURS(Threats.FOUR, 0),
  FOURS_AND_THREES(Threats.OPEN_THREE, 0),
  ONE_QUIET_MOVE(Threats.OPEN_THREE, 1),
  TWO_QUIET_MOVES(Threats.OPEN_THREE, 2),
  ANY_MOVES(Threats.NONE, Integer.MAX_VALUE / 2);

  final int leastThreat;

  /** How often the attacker may leave the defender unthreatened. */
  final int quietMoves;

  Means(int leastThreat, int quietMoves) {
    this.leastThreat = leastThreat;
    this.quietMoves = quietMoves;
  }
}
