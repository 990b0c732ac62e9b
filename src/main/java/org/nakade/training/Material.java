package org.nakade.training;

import java.util.random.RandomGenerator;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.network.Network;

/** A source of positions to practise on. */
interface Material {
  /** Makes a game of one position. */
  interface Setting {
    GoGame game(Network network, long memoryBytes);
  }

  boolean isEmpty();

  Setting draw(RandomGenerator random);

  /** The same, but even the largest positions are as likely as they are among the problems. */
  default Setting drawAnySize(RandomGenerator random) {
    return draw(random);
  }

  /** How many nodes a position gets in this round. */
  long nodesFor(int round, RandomGenerator random);

  /**
   * Small proofs are many and matter little, so the chance of keeping one grows up to this size. It
   * goes by what was expected, since going by what happened would teach false odds.
   */
  float nodesAlwaysKept();
}
