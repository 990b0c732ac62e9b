package org.nakade.problem;

/** What one node says about the line that it is on. */
enum Sign {
  NONE,
  /** The line is right up to here. */
  CORRECT,
  /** The line is right up to here, and as its main line goes on. */
  CORRECT_ONWARD,
  WRONG,
  /** A variation or a diagram for reference, which is neither. */
  NEUTRAL;

  boolean isCorrect() {
    return this == CORRECT || this == CORRECT_ONWARD;
  }

  Sign or(Sign other) {
    return this == NONE ? other : this;
  }
}
