package org.nakade.survey;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.Group;

/**
 * One group's status.
 *
 * @param attacked the answer when the other side starts, if that was asked
 * @param defended the answer when its own side starts, if that was asked
 * @param reason why it has its status, where the answers do not show that
 */
public record SurveyedGroup(
    Group group,
    Status status,
    @Nullable Solution attacked,
    @Nullable Solution defended,
    @Nullable String reason) {
  static SurveyedGroup unread(Group group, Status status, String reason) {
    return new SurveyedGroup(group, status, null, null, reason);
  }

  /** What follows from the two answers. One is enough where the side to move fails. */
  static SurveyedGroup of(Group group, Solution attacked, @Nullable Solution defended) {
    Fate least = outcome(attacked);
    Fate most = outcome(defended);
    if (least == Fate.ALIVE || (least == Fate.SEKI && most == Fate.ALIVE)) {
      return new SurveyedGroup(group, Status.ALIVE, attacked, defended, null);
    }
    if (least == null && most == Fate.DEAD) {
      return new SurveyedGroup(group, Status.DEAD, null, defended, null);
    }
    if (least == null || most == null) {
      Colour unproved = least == null ? group.defender().opponent() : group.defender();
      String reason =
          least == most
              ? "Not proved within the budget."
              : "What happens if " + unproved.word() + " starts was not proved within the budget.";
      return new SurveyedGroup(group, Status.UNKNOWN, attacked, defended, reason);
    }
    if (least.compareTo(most) > 0) {
      return unread(group, Status.UNKNOWN, "Its fate depends on how far play may go.");
    }
    Status status =
        switch (most) {
          case DEAD -> Status.DEAD;
          case SEKI -> least == most ? Status.SEKI : Status.UNSETTLED;
          case KO, ALIVE -> Status.UNSETTLED;
        };
    return new SurveyedGroup(group, status, attacked, defended, null);
  }

  static @Nullable Fate outcome(@Nullable Solution solution) {
    return solution != null && solution.verdict() instanceof Solution.Proved proved
        ? proved.outcome()
        : null;
  }

  /** For a group of the other colour whose fate is decided by the same two answers. */
  SurveyedGroup turnedRound(Group other, Status itsStatus) {
    return new SurveyedGroup(
        other, itsStatus, /* attacked= */ defended, /* defended= */ attacked, null);
  }

  public Colour colour() {
    return group.defender();
  }

  public List<Point> stones() {
    return group.stones().stream().sorted().toList();
  }

  /** The answer when this side starts, if that was asked. */
  public @Nullable Solution answerOf(Colour side) {
    return side == colour() ? defended : attacked;
  }

  /** The move with which this side does better than by passing, if one is proved. */
  public @Nullable Point moveOf(Colour side) {
    Solution solution = answerOf(side);
    return solution != null
            && solution.verdict() instanceof Solution.Proved proved
            && solution.hasMove()
        ? proved.moves().get(0)
        : null;
  }

  /** The answers that were proved, the attacker's first. */
  public List<Solution> proofs() {
    List<Solution> proofs = new ArrayList<>();
    if (attacked != null && outcome(attacked) != null) {
      proofs.add(attacked);
    }
    if (defended != null && outcome(defended) != null) {
      proofs.add(defended);
    }
    return proofs;
  }
}
