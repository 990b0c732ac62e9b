package org.nakade.tsumego.answer;

import org.nakade.go.Colour;

/** The defender's fate, from worst to best for the defender. */
public enum Fate {
  DEAD,
  KO,
  SEKI,
  ALIVE;

  /** As a clause about any kind of fight, such as "White is cut". */
  public String clauseFor(Colour defender, StakeKind kind) {
    if (kind == StakeKind.LIFE || this == KO) {
      return clauseFor(defender);
    } else if (this == SEKI) {
      return kind == StakeKind.RACE
          ? "neither side is captured"
          : defender.word() + " is neither cut nor joined";
    }
    boolean wins = this == ALIVE;
    return defender.word()
        + switch (kind) {
          case LINK -> wins ? " is connected" : " is cut";
          case RACE -> wins ? " wins the race" : " loses the race";
          default -> wins ? " is saved" : " is captured";
        };
  }

  /** As a clause, such as "White dies" or "it is a ko". */
  public String clauseFor(Colour defender) {
    return switch (this) {
      case DEAD -> defender.word() + " dies";
      case KO -> "it is a ko";
      case SEKI -> defender.word() + " lives in seki";
      case ALIVE -> defender.word() + " lives";
    };
  }
}
