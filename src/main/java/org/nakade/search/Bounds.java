package org.nakade.search;

/**
 * What alpha-beta has proved about a position, as a table entry. Each bound is kept as its distance
 * from the widest one, so a missing entry reads as knowing nothing.
 *
 * <pre>
 * 39 .. 24 | 23 .. 8 | 7 .. 0
 *   upper     lower     worth
 * </pre>
 */
final class Bounds {
  private static final int BITS = 16;
  private static final int MASK = (1 << BITS) - 1;
  private static final int WIDEST = 1 << (BITS - 1);
  private static final int LOWER_SHIFT = PositionTable.WORTH_BITS;
  private static final int UPPER_SHIFT = LOWER_SHIFT + BITS;

  private Bounds() {}

  static long of(int lower, int upper, long nodes) {
    int worth = Long.SIZE - Long.numberOfLeadingZeros(nodes | 1);
    return (long) (WIDEST - upper) << UPPER_SHIFT | (long) (WIDEST + lower) << LOWER_SHIFT | worth;
  }

  static int lower(long entry) {
    return ((int) (entry >>> LOWER_SHIFT) & MASK) - WIDEST;
  }

  static int upper(long entry) {
    return WIDEST - ((int) (entry >>> UPPER_SHIFT) & MASK);
  }
}
