package org.nakade.tsumego.guess;

/**
 * What speaks for a move in an unproved fight for life. The weighted sum is the logarithm of the
 * odds that it is the book's move. {@code bench/FitGuesses.java} fits the weights.
 */
public enum Sign {
  /** Its share of the votes. */
  VOTES(0.54, /* isShare= */ true),
  /** How likely it seems to work, after reading. */
  WORKS(7.9, /* isShare= */ false),
  /**
   * How much the network liked it at first sight. That alone wins it votes, so it counts against.
   */
  OBVIOUS(-2.5, /* isShare= */ false),
  /** How often the enemy answered there: the enemy's key point is one's own. */
  ENEMYS_ANSWER(0.36, /* isShare= */ true),
  /** How often it was the mover's second move, after some other first one. */
  SEQUEL(0.25, /* isShare= */ true),
  /** The defender adds to a chain of its own, which is seldom worth a problem. */
  SOLID(-1.5, /* isShare= */ false),
  /** The steps from the move to the middle of the stones at stake. */
  OFF_CENTRE(-0.24, /* isShare= */ false);

  /** Smaller shares are all much alike. */
  private static final double LEAST_SHARE = 0.003;

  private final double weight;
  private final boolean isShare;

  Sign(double weight, boolean isShare) {
    this.weight = weight;
    this.isShare = isShare;
  }

  public double weight() {
    return weight;
  }

  /** What is weighed for this amount of the sign. A share enters as its logarithm. */
  double strength(double amount) {
    return isShare ? StrictMath.log(LEAST_SHARE + amount) : amount;
  }
}
