package org.nakade.problem;

/** What the side to move is asked to do. */
public enum Goal {
  LIVE,
  KILL,
  SAVE,
  CAPTURE,
  CONNECT,
  CUT,
  RACE;

  public boolean isLifeOrDeath() {
    return this == LIVE || this == KILL;
  }

  /** Whether the stones at stake are the mover's own. In a race both sides have some. */
  public boolean defends() {
    return this != KILL && this != CAPTURE && this != CUT;
  }

  /** What the other side wants in the same fight. */
  public Goal turnedRound() {
    return this == RACE ? this : values()[ordinal() ^ 1];
  }
}
