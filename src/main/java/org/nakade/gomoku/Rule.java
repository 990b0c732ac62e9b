package org.nakade.gomoku;

/** What wins, for both colours. */
public enum Rule {
  /** Five or more in a row. */
  FREESTYLE,
  /** Exactly five. */
  STANDARD
}
