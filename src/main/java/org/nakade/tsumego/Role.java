package org.nakade.tsumego;

import java.util.List;
import org.nakade.go.Colour;

/** The side that solves a problem, and how it sees each outcome. */
public record Role(Colour colour, boolean defends) {
  private static final List<Outcome> DEFENDERS = List.of(Outcome.ALIVE, Outcome.SEKI, Outcome.KO);
  private static final List<Outcome> ATTACKERS = List.of(Outcome.DEAD, Outcome.KO, Outcome.SEKI);

  public static Role at(Spot start) {
    return new Role(start.toPlay(), start.toPlay() == start.defender());
  }

  /** Every outcome but the worst, the best first. */
  public List<Outcome> hopes() {
    return defends ? DEFENDERS : ATTACKERS;
  }

  public Outcome best() {
    return hopes().get(0);
  }

  public Outcome worst() {
    return defends ? Outcome.DEAD : Outcome.ALIVE;
  }

  public boolean prefers(Outcome one, Outcome other) {
    return defends ? one.compareTo(other) > 0 : one.compareTo(other) < 0;
  }

  /** Whether it is less than a ko. */
  public boolean fails(Outcome outcome) {
    return prefers(Outcome.KO, outcome);
  }

  public Colour defender() {
    return defends ? colour : colour.opponent();
  }
}
