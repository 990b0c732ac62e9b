package org.nakade.go;

import java.util.SplittableRandom;

/** A random key for each cell, fixed by a seed so that node counts repeat. */
public final class Zobrist {
  private final long[] keys;

  public Zobrist(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    keys = new long[Long.SIZE];
    for (int cell = 0; cell < keys.length; cell++) {
      keys[cell] = random.nextLong();
    }
  }

  public long ofCell(int cell) {
    return keys[cell];
  }

  public long ofSet(long set) {
    long key = 0;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      key ^= keys[Long.numberOfTrailingZeros(rest)];
    }
    return key;
  }
}
