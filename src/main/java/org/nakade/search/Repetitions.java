package org.nakade.search;

/**
 * The line of play that df-pn is in, for games with cycles. A result that rests on repeating one of
 * its positions holds only here, so it is stored under a key for the whole line.
 */
final class Repetitions {
  private static final long MIX = 0xD6E8FEB86659FD93L;

  private final long[] positions;
  private final long[] lines;
  private boolean met;

  Repetitions(int plies) {
    positions = new long[plies];
    lines = new long[plies];
  }

  /** Puts a position on the line. Returns the ply at which it came before, or -1. */
  int enter(int ply, long key) {
    positions[ply] = key;
    lines[ply] = (ply == 0 ? 0 : Long.rotateLeft(lines[ply - 1], 29)) + key * MIX;
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
      if (positions[earlier] == key) {
        met = true;
        return earlier;
      }
    }
    return -1;
  }

  /** Whether any position has been repeated so far. */
  boolean wereMet() {
    return met;
  }

  long keyOfLine(int ply) {
    return lines[ply] ^ lines[ply] >>> 31;
  }
}
