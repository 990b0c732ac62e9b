package org.nakade.go;

import java.util.BitSet;

/** Sets of a region's points, in one {@code long}: cell {@code n} is bit {@code n}. */
public final class Cells {
  /** The bits of a set. The top one is no cell, and is left for the caller's use. */
  public static final int BITS = Long.SIZE;

  public static final long NONE = 0;

  private Cells() {}

  public static long only(int cell) {
    return 1L << cell;
  }

  public static long from(BitSet cells) {
    return cells.isEmpty() ? NONE : cells.toLongArray()[0];
  }

  /** That many empty sets. */
  public static long[] array(int length) {
    return new long[length];
  }

  public static boolean has(long set, int cell) {
    return (set >>> cell & 1) != 0;
  }

  /** 1 if the set has the cell, else 0. */
  public static int bit(long set, int cell) {
    return (int) (set >>> cell & 1);
  }

  /** 1 if the set is empty, else 0, without a branch. */
  public static int isEmptyAsBit(long set) {
    return (int) (~(set | -set) >>> BITS - 1);
  }

  public static int count(long set) {
    return Long.bitCount(set);
  }

  /** The number of the lowest cell. */
  public static int first(long set) {
    return Long.numberOfTrailingZeros(set);
  }

  public static long withoutFirst(long set) {
    return set & set - 1;
  }

  /** The lowest cell, as a set. */
  public static long lowest(long set) {
    return Long.lowestOneBit(set);
  }

  /** The highest cell, as a set. */
  public static long highest(long set) {
    return Long.highestOneBit(set);
  }

  /** The cells with lower numbers than this. */
  public static long below(int cell) {
    return (1L << cell) - 1;
  }

  /** One word that tells sets apart, to be mixed into a hash. */
  public static long digest(long set) {
    return set;
  }

  /** The union of the table's entries for a set's bytes; each byte has 256 entries of its own. */
  public static long lookUp(long[] table, long set) {
    int low = (int) set;
    int high = (int) (set >>> Integer.SIZE);
    return table[0x700 + (high >>> 24)]
        | table[0x600 + (high >>> 16 & 0xFF)]
        | table[0x500 + (high >>> 8 & 0xFF)]
        | table[0x400 + (high & 0xFF)]
        | table[0x300 + (low >>> 24)]
        | table[0x200 + (low >>> 16 & 0xFF)]
        | table[0x100 + (low >>> 8 & 0xFF)]
        | table[low & 0xFF];
  }
}
