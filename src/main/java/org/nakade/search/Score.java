package org.nakade.search;

/**
 * One scale for the answers to "is the value at least a target?". Guesses lie strictly between the
 * proofs, so that no maximum or negation can turn one into the other.
 *
 * <pre>
 * ... -PROVED-1    -PROVED   | guesses |  PROVED     PROVED+1 ...
 *     ≤ target-2  ≤ target-1 |         | ≥ target   ≥ target+1
 * </pre>
 */
final class Score {
  static final int PROVED = 1 << 22;

  private Score() {}

  static int guess(int evaluation) {
    return Math.max(1 - PROVED, Math.min(PROVED - 1, evaluation));
  }

  static boolean isProved(int score) {
    return Math.abs(score) >= PROVED;
  }

  /** The score of a lower bound that reaches the target, or of an upper bound that misses it. */
  static int ofBound(int bound, int target) {
    return bound - target + (bound >= target ? PROVED : 1 - PROVED);
  }

  /** The inverse of {@link #ofBound}. */
  static int bound(int score, int target) {
    return score + target - (score > 0 ? PROVED : 1 - PROVED);
  }
}
