package org.nakade.tsumego.guess;

/** What speaks for a guess. docs/benchmarks.md tells how the chances were found. */
enum Grounds {
  /** It is proved to get at least a ko, or to work in a narrow frame. */
  PARTLY_PROVED(0.85),

  /** The searches for the best outcome and for a ko both favour it. */
  AGREED(0.5),

  /** Only the search for a kill favours it. */
  BEST_ATTACK(0.4),

  /** Only the search for a ko favours it, or nothing was found to work. */
  SLIGHT(0.15),

  /** It is for a capture, a link or a race, which may well not be the point. */
  TACTIC(0.25);

  /** How often such a guess is the move that a book prints. */
  final double confidence;

  Grounds(double confidence) {
    this.confidence = confidence;
  }
}
