package org.nakade.search;

/**
 * Where each thread of a df-pn search is. The threads read this without any lock: it only steers
 * them apart, and results pass through the table alone.
 */
final class Team {
  private final long[][] paths;

  Team(int threads, int plies) {
    paths = new long[threads][plies + 1];
  }

  int size() {
    return paths.length;
  }

  /** The keys of one thread's positions by ply, for it to write. */
  long[] pathOf(int thread) {
    return paths[thread];
  }

  /** Whether a thread other than this one is at or below a position. */
  boolean isBusy(int thread, int ply, long key) {
    for (int other = 0; other < paths.length; other++) {
      if (other != thread && paths[other][ply] == key) {
        return true;
      }
    }
    return false;
  }
}
