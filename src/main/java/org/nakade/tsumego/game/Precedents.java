package org.nakade.tsumego.game;

import java.util.List;
import org.nakade.go.Point;
import org.nakade.go.Region;

/**
 * Remembers which move won with which stones in the heart of a fight. The same heart comes up again
 * in a wider frame, and with other stones at stake, where no proof carries over but the move mostly
 * does. It only orders moves, so threads share it without a lock.
 */
public final class Precedents {
  private static final int SLOTS = 1 << 15;
  static final int POINT_BITS = 10;
  private static final long POINT_MASK = (1 << POINT_BITS) - 1;

  /** The upper bits of a key, and below them the number of a point of the board. */
  private final long[] slots = new long[SLOTS];

  private List<Point> heart = List.of();

  /**
   * The points whose stones count in a region. Those of the last frame are kept, unless most lie
   * outside this one.
   */
  synchronized List<Point> heartIn(Region region, List<Point> own) {
    if (2 * heart.stream().filter(region::contains).count() <= heart.size()) {
      heart = own;
    }
    return heart;
  }

  /** The number of a point of the board, or -1. */
  int find(long key) {
    long slot = slots[(int) key & SLOTS - 1];
    return (slot ^ key) >>> POINT_BITS == 0 ? (int) (slot & POINT_MASK) : -1;
  }

  void keep(long key, int point) {
    slots[(int) key & SLOTS - 1] = key & ~POINT_MASK | point;
  }
}
