package org.nakade.tsumego;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.Margin;

/**
 * One way to read a position: a group in a frame, and what was proved there.
 *
 * @param finding what happens when the side to move starts
 * @param ifPass the outcome when the other side starts, if that was proved
 * @param isDisputed whether another frame gave another outcome
 */
record Reading(
    Framer framer,
    Margin margin,
    Study study,
    Finding finding,
    @Nullable Outcome ifPass,
    boolean isDisputed) {

  Group group() {
    return framer.group();
  }

  boolean defenderMoves() {
    return framer.defenderMoves();
  }

  /** With the outcome after a pass too, if the finding is exact and the budget suffices. */
  Reading withIfPass(Budget budget) {
    if (finding.outcome() == null) {
      return this;
    }
    Outcome outcome =
        Budgets.<@Nullable Outcome>spend(
            budget,
            Budgets.STEP_SHARE,
            Budget.ANY_NODES,
            part -> Finding.ifPass(study, defenderMoves(), part));
    return new Reading(framer, margin, study, finding, outcome, isDisputed);
  }

  Reading disputed() {
    return new Reading(framer, margin, study, finding, ifPass, true);
  }

  boolean hasFriends() {
    return study.frame().hasFriends();
  }

  /** The finding's move, proved or guessed. */
  @Nullable Point move() {
    return finding.move() == Game.NO_MOVE ? null : study.point(finding.move());
  }

  /** Whether the side to move is proved to get its worst outcome. */
  boolean gainsNothing() {
    Outcome outcome = finding.outcome();
    return outcome != null && Finding.isWorst(outcome, defenderMoves());
  }

  /** Whether there is something for the side to move to do, as one expects of a problem. */
  boolean isUnsettled() {
    return finding.outcome() != null && !gainsNothing() && finding.outcome() != ifPass;
  }
}
