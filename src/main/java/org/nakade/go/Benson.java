package org.nakade.go;

import static org.nakade.go.Board.BLACK;
import static org.nakade.go.Board.WHITE;

/** Benson's test: which black chains survive any number of white moves. */
public final class Benson {
  private final Board board;
  private final Grid grid;
  private final long[] regions = new long[Long.SIZE];
  private final long[] enclosures = new long[Long.SIZE];
  private int regionCount;

  public Benson(Board board) {
    this.board = board;
    this.grid = board.grid();
  }

  /** The black stones, safe ones aside, that are unconditionally alive. */
  public long alive() {
    if (!findSmallRegions()) {
      return 0;
    }
    long alive = 0;
    for (int i = 0; i < regionCount; i++) {
      alive |= enclosures[i];
    }
    for (long before = 0; alive != before; ) {
      before = alive;
      for (long rest = alive; rest != 0; rest &= ~board.chain(rest)) {
        if (Long.bitCount(vitalRegions(board.border(rest), alive)) < 2) {
          alive &= ~board.chain(rest);
        }
      }
    }
    return alive;
  }

  /**
   * The chains and eyes that alone keep one stone alive.
   *
   * @param alive what {@link #alive} just returned
   */
  public long reason(long stone, long alive) {
    long reason = board.chain(stone);
    long chosen = 0;
    long done = 0;
    for (long rest = reason; rest != 0; rest = reason & alive & ~done) {
      done |= board.chain(rest);
      long vital = vitalRegions(board.border(rest), alive);
      while (Long.bitCount(vital & chosen) < 2) {
        int region = smallest(vital & ~chosen);
        chosen |= 1L << region;
        reason |= regions[region] | grid.around(regions[region]) | enclosures[region];
      }
    }
    return reason;
  }

  /** Lists the regions whose every empty point touches Black. Returns whether there are two. */
  private boolean findSmallRegions() {
    long black = board.stones(BLACK);
    long empty = board.empty();
    long spoiled =
        (grid.anchored(WHITE) | grid.openEnds() | board.safe() | empty & ~grid.around(black))
            & ~black;
    long small = grid.all() & ~black & ~spoiled;
    while (spoiled != 0 && Long.bitCount(small & empty) >= 2) {
      spoiled = grid.around(spoiled) & small;
      small &= ~spoiled;
    }
    if (Long.bitCount(small & empty) < 2) {
      return false;
    }
    for (regionCount = 0; small != 0; regionCount++) {
      long region = grid.flood(Long.lowestOneBit(small), small);
      small &= ~region;
      regions[regionCount] = region;
      enclosures[regionCount] = board.chains(grid.around(region) & black);
    }
    return regionCount >= 2;
  }

  /** By index, the regions inside living chains whose empty points all lie on this border. */
  private long vitalRegions(long border, long alive) {
    long far = board.empty() & ~border;
    long vital = 0;
    for (int i = 0; i < regionCount; i++) {
      boolean healthy = (regions[i] & far) == 0 && (regions[i] & border) != 0;
      vital |= healthy && (enclosures[i] & ~alive) == 0 ? 1L << i : 0;
    }
    return vital;
  }

  private int smallest(long indices) {
    int smallest = Long.numberOfTrailingZeros(indices);
    for (long rest = indices; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      smallest = Long.bitCount(regions[i]) < Long.bitCount(regions[smallest]) ? i : smallest;
    }
    return smallest;
  }
}
