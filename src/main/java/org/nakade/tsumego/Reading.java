package org.nakade.tsumego;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Board;
import org.nakade.go.Point;
import org.nakade.search.Game;
import org.nakade.tsumego.region.Group;

/**
 * One way to read a position: a group in a frame, and what was proved there.
 *
 * @param defenderMoves whether the side to move defends
 * @param finding what happens when the side to move starts
 * @param ifPass the outcome when the other side starts, if that was proved
 * @param isDisputed whether another frame gave another outcome
 */
record Reading(
    Group group,
    Study study,
    boolean defenderMoves,
    Finding finding,
    @Nullable Outcome ifPass,
    boolean isDisputed) {

  Reading withIfPass(@Nullable Outcome outcome) {
    return new Reading(group, study, defenderMoves, finding, outcome, isDisputed);
  }

  Reading disputed() {
    return new Reading(group, study, defenderMoves, finding, ifPass, true);
  }

  /** Whether the defender has safe stones to link up with. */
  boolean hasFriends() {
    return study.frame().grid().anchored(Board.BLACK) != 0;
  }

  /** The finding's move, proved or guessed. */
  @Nullable Point move() {
    return finding.move() == Game.NO_MOVE ? null : study.point(finding.move());
  }

  /** Whether the side to move is proved to get its worst outcome. */
  boolean gainsNothing() {
    Outcome outcome = finding.outcome();
    return outcome != null && Finding.isWorst(outcome, defenderMoves);
  }

  /** Whether there is something for the side to move to do, as one expects of a problem. */
  boolean isUnsettled() {
    return finding.outcome() != null && !gainsNothing() && finding.outcome() != ifPass;
  }
}
