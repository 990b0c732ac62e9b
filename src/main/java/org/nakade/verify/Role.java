package org.nakade.verify;

import java.util.List;
import org.nakade.go.Colour;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Spot;

/** The side that solves a problem, and how it sees each outcome. */
record Role(Colour colour, boolean defends) {
  private static final List<Outcome> DEFENDERS = List.of(Outcome.ALIVE, Outcome.SEKI, Outcome.KO);
  private static final List<Outcome> ATTACKERS = List.of(Outcome.DEAD, Outcome.KO, Outcome.SEKI);

  static Role at(Spot start) {
    return new Role(start.toPlay(), start.toPlay() == start.defender());
  }

  /** Every outcome but the worst, the best first. */
  List<Outcome> hopes() {
    return defends ? DEFENDERS : ATTACKERS;
  }

  Outcome best() {
    return hopes().get(0);
  }

  Outcome worst() {
    return defends ? Outcome.DEAD : Outcome.ALIVE;
  }

  boolean prefers(Outcome one, Outcome other) {
    return defends ? one.compareTo(other) > 0 : one.compareTo(other) < 0;
  }

  /** Whether it is less than a ko. */
  boolean fails(Outcome outcome) {
    return prefers(Outcome.KO, outcome);
  }

  Colour defender() {
    return defends ? colour : colour.opponent();
  }
}
