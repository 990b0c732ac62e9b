package org.nakade.go;

/**
 * The chains of a board as a union-find forest with undo. It joins by size and never compresses a
 * path, so that taking a stone back restores a few words. A captured chain is simply left behind.
 */
final class Chains {
  private static final int WORDS_PER_STONE = 6;

  private final Grid grid;
  private final int[] parent = new int[Long.SIZE];
  private final long[] members = new long[Long.SIZE];
  private final long[] borders = new long[Long.SIZE];
  private final long[] log;
  private int logged;

  Chains(Grid grid, int maxStones) {
    this.grid = grid;
    this.log = new long[maxStones * WORDS_PER_STONE];
  }

  int root(int cell) {
    int root = cell;
    while (parent[root] != root) {
      root = parent[root];
    }
    return root;
  }

  long members(int root) {
    return members[root];
  }

  /** The points next to any stone of the chain, its own among them. */
  long border(int root) {
    return borders[root];
  }

  /** Adds a stone, and joins it to the chains of its neighbours {@code friends}. */
  void add(int cell, long friends) {
    long joined = 1L << cell;
    long border = grid.neighbours(cell);
    long roots = joined;
    int largest = cell;
    int largestSize = 0;
    for (long rest = friends; rest != 0; rest &= ~joined) {
      int root = root(Long.numberOfTrailingZeros(rest));
      roots |= 1L << root;
      joined |= members[root];
      border |= borders[root];
      if (Long.bitCount(members[root]) > largestSize) {
        largestSize = Long.bitCount(members[root]);
        largest = root;
      }
    }
    log[logged] = roots;
    log[logged + 1] = members[largest];
    log[logged + 2] = borders[largest];
    log[logged + 3] = largest;
    log[logged + 4] = parent[cell];
    log[logged + 5] = cell;
    logged += WORDS_PER_STONE;
    for (long rest = roots; rest != 0; rest &= rest - 1) {
      parent[Long.numberOfTrailingZeros(rest)] = largest;
    }
    members[largest] = joined;
    borders[largest] = border;
  }

  /** Takes back the stone added last. */
  void undo() {
    logged -= WORDS_PER_STONE;
    for (long rest = log[logged]; rest != 0; rest &= rest - 1) {
      int root = Long.numberOfTrailingZeros(rest);
      parent[root] = root;
    }
    int largest = (int) log[logged + 3];
    members[largest] = log[logged + 1];
    borders[largest] = log[logged + 2];
    parent[(int) log[logged + 5]] = (int) log[logged + 4];
  }
}
