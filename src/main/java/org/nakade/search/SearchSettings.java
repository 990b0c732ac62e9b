package org.nakade.search;

/**
 * How to search.
 *
 * @param algorithm which search runs
 * @param memoryBytes the most that its tables may take
 * @param depth the plies after which it stops, or {@link #ANY_DEPTH}
 * @param threads how many threads may work on one position
 */
public record SearchSettings(Algorithm algorithm, long memoryBytes, int depth, int threads) {
  /** Stands for no limit on depth. */
  public static final int ANY_DEPTH = Integer.MAX_VALUE;

  private static final long DEFAULT_MEMORY_BYTES = 256L << 20;

  /** One thread, no limit on depth, and a table of ordinary size. */
  public static SearchSettings of(Algorithm algorithm) {
    return new SearchSettings(algorithm, DEFAULT_MEMORY_BYTES, ANY_DEPTH, 1);
  }

  /** A new search with an empty table. */
  public Search create() {
    return switch (algorithm) {
      case MINIMAX -> new Minimax(this);
      case ALPHABETA -> new AlphaBeta(this);
      case DFPN -> new Dfpn(this);
    };
  }
}
