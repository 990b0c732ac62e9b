package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Board;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.region.RegionFinder;

/**
 * Reads one group out in frames of growing width. A frame favours the attacker, so life holds at
 * once, while any other outcome is checked in the next wider frame.
 */
final class Reader {
  /** The check may take this many times the nodes spent so far, on top of a fixed allowance. */
  private static final int CHECK_FACTOR = Integer.getInteger("cf", 2);

  private static final int CHECK_NODES = Integer.getInteger("cn", 50_000);

  private final Task task;
  private final Group group;
  private final Function<Frame, Study> studies;
  private final RegionFinder atStart;
  private final RegionFinder now;
  private final boolean defenderMoves;

  Reader(Task task, Group group, Function<Frame, Study> studies) {
    this.task = task;
    this.group = task.afterMoves(group);
    this.studies = studies;
    this.atStart = new RegionFinder(task.start(), group);
    this.now = task.hasMoves() ? new RegionFinder(task.position(), this.group) : atStart;
    this.defenderMoves = task.toPlay() == group.defender();
  }

  /** The widest reading that finished, or else the first; null if no frame is small enough. */
  @Nullable Reading read(Budget budget) {
    if (!task.region().isEmpty()) {
      return now.frame(now.completed(task.region()), Margin.TIGHT)
          .map(frame -> withIfPass(read(frame, null, budget), budget))
          .orElse(null);
    }
    Margin harsh = defenderMoves ? Margin.TIGHT : Margin.NORMAL;
    Margin kind = defenderMoves ? Margin.NORMAL : Margin.TIGHT;
    Frame first = frame(harsh).or(() -> frame(kind)).orElse(null);
    if (first == null) {
      return null;
    }
    Reading reading = read(first, null, budget);
    Outcome outcome = reading.finding().outcome();
    if (outcome != null && (outcome != Outcome.ALIVE || !defenderMoves || hasFriends(reading))) {
      reading = crossCheck(reading, kind, budget);
    }
    return withIfPass(reading, budget);
  }

  /** Goes on from the reading in the frame that is harsh on the side to move. */
  private Reading crossCheck(Reading harsh, Margin kind, Budget budget) {
    Outcome outcome = harsh.finding().outcome();
    Reading normal = harsh;
    boolean disputed = false;
    if (outcome != Outcome.DEAD || defenderMoves) {
      Reading other = defenderMoves ? reread(harsh, kind, budget) : within(budget, Budget.ANY_NODES, part -> reread(harsh, kind, part));
      Outcome otherOutcome = other.finding().outcome();
      if (otherOutcome == null) {
        return defenderMoves ? other : harsh;
      }
      disputed = otherOutcome != outcome;
      normal = (disputed ? Finding.isWorst(outcome, defenderMoves) : defenderMoves) ? other : harsh;
    }
    Reading known = normal;
    long nodes = disputed ? Budget.ANY_NODES : CHECK_NODES + CHECK_FACTOR * budget.nodes();
    Reading wide = within(budget, nodes, part -> reread(known, Margin.WIDE, part));
    return wide.finding().outcome() == null ? known : wide;
  }

  private static Reading within(Budget budget, long nodes, Function<Budget, Reading> step) {
    return Budgets.spend(budget, 0.7, nodes, step);
  }

  private static boolean hasFriends(Reading reading) {
    return reading.study().frame().grid().anchored(Board.BLACK) != 0;
  }

  /** Reads again within another margin, unless its frame is the same or too large. */
  private Reading reread(Reading known, Margin margin, Budget budget) {
    return frame(margin)
        .filter(frame -> frame.key() != known.study().frame().key())
        .map(frame -> read(frame, known, budget))
        .orElse(known);
  }

  private Optional<Frame> frame(Margin margin) {
    Set<Point> region = new HashSet<>(atStart.region(margin));
    if (task.hasMoves()) {
      region.addAll(now.region(margin));
      region = now.completed(region);
    }
    return now.frame(region, margin);
  }

  private Reading read(Frame frame, @Nullable Reading narrow, Budget budget) {
    Study study = studies.apply(frame);
    int move = narrow == null ? NO_MOVE : narrow.finding().move();
    int hint = narrow == null || move == NO_MOVE ? NO_MOVE : study.move(narrow.study().point(move));
    return new Reading(
        group, study, defenderMoves, Finding.of(study, defenderMoves, hint, budget), null);
  }

  private Reading withIfPass(Reading reading, Budget budget) {
    if (reading.finding().outcome() == null || Boolean.getBoolean("fast")) {
      return reading;
    }
    return reading.withIfPass(
        Budgets.spend(
            budget,
            0.8,
            Budget.ANY_NODES,
            part -> Finding.ifPass(reading.study(), defenderMoves, part)));
  }
}
