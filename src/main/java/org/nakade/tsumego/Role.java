package org.nakade.tsumego;

import java.util.List;
import org.nakade.go.Colour;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.StakeKind;

/** The side that solves a problem, and how it sees each outcome. */
public record Role(Colour colour, boolean defends, StakeKind kind) {
  private static final List<Fate> DEFENDERS = List.of(Fate.ALIVE, Fate.SEKI, Fate.KO);
  private static final List<Fate> ATTACKERS = List.of(Fate.DEAD, Fate.KO, Fate.SEKI);

  /** In a fight for a group's life. */
  public Role(Colour colour, boolean defends) {
    this(colour, defends, StakeKind.LIFE);
  }

  public static Role at(FightPosition start) {
    return new Role(start.toPlay(), start.toPlay() == start.defender(), start.kind());
  }

  /** Every outcome but the worst, the best first. */
  public List<Fate> hopes() {
    return defends ? DEFENDERS : ATTACKERS;
  }

  public Fate best() {
    return hopes().get(0);
  }

  public Fate worst() {
    return defends ? Fate.DEAD : Fate.ALIVE;
  }

  public boolean prefers(Fate one, Fate other) {
    return defends ? one.compareTo(other) > 0 : one.compareTo(other) < 0;
  }

  /** Whether it is less than a ko. */
  public boolean fails(Fate outcome) {
    return prefers(Fate.KO, outcome);
  }

  public Colour defender() {
    return defends ? colour : colour.opponent();
  }

  /** Such as "White dies" or "White is cut". */
  public String clause(Fate outcome) {
    return outcome.clauseFor(defender(), kind);
  }
}
