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
  private static final int CHECK_FACTOR = Integer.getInteger("cf", 10);

  private static final int CHECK_NODES = Integer.getInteger("cn", 300_000);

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
      return now.frame(now.completed(task.region()))
          .map(frame -> withIfPass(read(frame, null, budget), budget))
          .orElse(null);
    }
    Reading reading = null;
    for (Margin margin : Margin.values()) {
      Frame frame = frame(margin).orElse(null);
      if (frame == null || (reading != null && frame.key() == reading.study().frame().key())) {
        continue;
      }
      Reading narrow = reading;
      if (margin != Margin.WIDE) {
        reading = read(frame, narrow, budget);
      } else if (CHECK_FACTOR > 0) {
        long nodes = CHECK_NODES + CHECK_FACTOR * budget.nodes();
        Reading wide = Budgets.spend(budget, 0.6, nodes, part -> read(frame, narrow, part));
        reading = narrow != null && wide.finding().outcome() == null ? narrow : wide;
      }
      if (isFinal(reading)) {
        break;
      }
    }
    return reading == null ? null : withIfPass(reading, budget);
  }

  /** No wider frame takes life away, unless it was found by linking up with outside stones. */
  private static boolean isFinal(Reading reading) {
    Outcome outcome = reading.finding().outcome();
    return outcome == null
        || (outcome == Outcome.ALIVE && reading.study().frame().grid().anchored(Board.BLACK) == 0);
  }

  private Optional<Frame> frame(Margin margin) {
    Set<Point> region = new HashSet<>(atStart.region(margin));
    if (task.hasMoves()) {
      region.addAll(now.region(margin));
      region = now.completed(region);
    }
    return now.frame(region);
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
