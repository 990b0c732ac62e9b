package org.nakade.tsumego.choice;

/**
 * What speaks for an unsettled tactic being the point of a problem. Counts enter as logarithms. The
 * weighted sum is the logarithm of the odds that its move is the book's, as fitted to tesuji
 * problems; only the weight of marks was set by judgement.
 */
enum Clue {
  ALWAYS(-4.9),
  /** The stones of its smallest chain. */
  STONES(1.33),
  IS_SAVE(-0.23),
  IS_RACE(-0.71),
  IS_CONNECT(-0.32),
  IS_CUT(0.46),
  IS_KO(-1.11),
  MARKED(3),
  /** The stones to capture or to save keep two enemy chains apart, so the votes overrate them. */
  CUTTING(-0.75),
  /** The nodes that the move's proof took. A better network needs a higher {@link #ALWAYS}. */
  PROOF(0.85),
  /** The moves that look more natural than any that works. */
  HIDDEN(1.04),
  /** The moves that work. */
  ANSWERS(-1.02),
  /** The tactics that the same move wins. */
  VOTES(0.5),
  /** The enemy stones that it captures, by any of them. */
  CAPTURED(0.34),
  /** The steps from the move to the middle of all the stones. */
  OFF_CENTRE(-0.5);

  final double weight;

  Clue(double weight) {
    this.weight = weight;
  }
}
