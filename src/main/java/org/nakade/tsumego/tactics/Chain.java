package org.nakade.tsumego.tactics;

import java.util.Arrays;

/** Stones of one side that are solidly joined, for as long as nothing beside them changes. */
final class Chain {
  final int side;
  final int[] stones;

  /** Lowest first. */
  final int[] liberties;

  /** Tells these stones from any others. */
  final long key;

  boolean isStale;

  Chain(int side, int[] stones, int[] liberties, long key) {
    this.side = side;
    this.stones = stones;
    this.liberties = liberties;
    this.key = key;
  }

  /** The same for all its stones, and for no other chain's. */
  int name() {
    return stones[0];
  }

  boolean hasLiberty(int cell) {
    return Arrays.binarySearch(liberties, cell) >= 0;
  }
}
