package org.nakade.tsumego.tactics;

/** What ends a tactical fight, and what the network is told of how near that is. */
interface Finish {
  int NOBODY = -1;

  /** The hints for the network are below this. */
  int HINTS = 16;

  /** Who has won the present position, or {@link #NOBODY}. */
  int winner();

  /** Adds why that side has won. */
  void explainWin(int winner, Zone zone);

  /** Adds why a side has not won yet. */
  void deny(int side, Zone zone);

  /** Positions are matched against each other's zones only if they agree in this. */
  long signature();

  /** Names the cells from which the moves that are listed first lie a few steps away. */
  void seed(Surroundings near);

  /** Asked straight after {@link #seed}, as the next two are. */
  int hintForTurn();

  int hintForPoint(int cell);

  int hintForChain(Chain chain);
}
