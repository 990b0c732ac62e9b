package org.nakade.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Rounds;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.game.Question;

/**
 * One way to understand a problem, a group in a frame, and how the recorded first moves fare in it.
 *
 * @param outcome the defender's fate with best play
 * @param recorded the same after the best of the first moves that are marked correct
 * @param ifPass at least what the solver gets by passing, and exact if that is {@code recorded} or
 *     better
 * @param needsMove whether best play does better than passing, if only by a better ko
 */
record Premise(Spot start, Outcome outcome, Outcome recorded, Outcome ifPass, boolean needsMove) {

  /** Null if the budget runs out. */
  static @Nullable Premise read(Spot start, List<Point> firstMoves, Budget budget) {
    Role role = Role.at(start);
    List<Spot> tries = firstMoves.stream().map(start::after).toList();
    Outcome outcome = null;
    Outcome recorded = role.worst();
    for (Outcome hope : role.hopes()) {
      Boolean reached = anyGets(tries, role, hope, budget);
      if (reached == null) {
        return null;
      }
      Boolean exists = reached || outcome != null;
      if (!exists) {
        exists = start.gets(role.colour(), hope, budget);
      }
      if (exists == null) {
        return null;
      }
      outcome = outcome == null && exists ? hope : outcome;
      if (reached) {
        recorded = hope;
        break;
      }
    }
    return outcome == null
        ? new Premise(start, role.worst(), recorded, role.worst(), false)
        : comparedWithPassing(start, outcome, recorded, budget);
  }

  /** Whether, walled in, a first move gives life where passing does not. That much is final. */
  static @Nullable Premise ofLife(Spot start, List<Point> firstMoves, Budget budget) {
    List<Spot> tries = firstMoves.stream().map(start::after).toList();
    return Boolean.TRUE.equals(anyGets(tries, Role.at(start), Outcome.ALIVE, budget))
        ? comparedWithPassing(start, Outcome.ALIVE, Outcome.ALIVE, budget)
        : null;
  }

  Role role() {
    return Role.at(start);
  }

  /** Whether the recorded answer is one to this problem: it does what can be done, or lives. */
  boolean fits() {
    return recorded == outcome
        ? needsMove
        : gains() && recorded == Outcome.SEKI && role().defends();
  }

  /** Whether the recorded answer does better than passing. */
  boolean gains() {
    return role().prefers(recorded, ifPass);
  }

  private static @Nullable Premise comparedWithPassing(
      Spot start, Outcome outcome, Outcome recorded, Budget budget) {
    Role role = Role.at(start);
    Spot passed = start.after(Point.PASS);
    Outcome ifPass = role.worst();
    for (Outcome hope : role.hopes()) {
      boolean matters = hope == outcome || hope == recorded;
      Boolean gets = matters ? passed.gets(role.colour(), hope, budget) : Boolean.FALSE;
      if (gets == null) {
        return null;
      } else if (gets) {
        ifPass = hope;
        break;
      }
    }
    Boolean passWillDo = ifPass == outcome;
    if (passWillDo && outcome == Outcome.KO) {
      Question bar = start.bar(outcome, budget);
      passWillDo = bar == null ? null : passed.wins(role.colour(), bar, budget);
    }
    return passWillDo == null ? null : new Premise(start, outcome, recorded, ifPass, !passWillDo);
  }

  private static @Nullable Boolean anyGets(
      List<Spot> tries, Role role, Outcome hope, Budget budget) {
    List<Spot> working = new ArrayList<>();
    Rounds rounds = new Rounds();
    for (Spot spot : tries) {
      rounds.add(
          part -> {
            Boolean gets = working.isEmpty() ? spot.gets(role.colour(), hope, part) : Boolean.FALSE;
            if (Objects.equals(gets, true)) {
              working.add(spot);
            }
            return gets != null;
          });
    }
    boolean settled = rounds.run(budget);
    return !working.isEmpty() ? Boolean.TRUE : settled ? Boolean.FALSE : null;
  }
}
