package org.nakade.tsumego;

import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.region.Group;

/**
 * One way to read a position: a group in a frame, and what was proved there.
 *
 * @param defenderMoves whether the side to move defends
 * @param finding what happens when the side to move starts
 * @param ifPass the outcome when the other side starts, if that was proved
 */
record Reading(
    Group group, Study study, boolean defenderMoves, Finding finding, @Nullable Outcome ifPass) {

  Reading withIfPass(@Nullable Outcome outcome) {
    return new Reading(group, study, defenderMoves, finding, outcome);
  }

  /** Whether there is something for the side to move to do, as one expects of a problem. */
  boolean isUnsettled() {
    Outcome outcome = finding.outcome();
    return outcome != null && !Finding.isWorst(outcome, defenderMoves) && outcome != ifPass;
  }
}
