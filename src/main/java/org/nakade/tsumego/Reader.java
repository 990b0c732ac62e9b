package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.Budgets.STEP_SHARE;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.region.Margin;

/**
 * Reads one group out in as few frames as will do.
 *
 * <p>It starts with the frame that is harsh on the side to move, where a full success stands. Any
 * other outcome is read again in the frame that is kind to that side. The wide frame has the last
 * word: it gets most of the budget where those two disagree or find nothing to do, and otherwise a
 * modest share. Nothing to do, in a position posed as a problem, is not believed unless the wider
 * frames finish.
 */
final class Reader {
  /** That share is this many nodes, and this many times the nodes spent before. */
  private static final int CHECK_NODES = 30_000;

  private static final int CHECK_FACTOR = 5;

  private final Framer framer;
  private final Studies studies;
  private final boolean defenderMoves;

  Reader(Framer framer, Studies studies) {
    this.framer = framer;
    this.studies = studies;
    this.defenderMoves = framer.defenderMoves();
  }

  /** The reading to go by; null if no frame is small enough. */
  @Nullable Reading read(Budget budget) {
    Margin harsh = defenderMoves ? Margin.TIGHT : Margin.NORMAL;
    Margin kind = defenderMoves ? Margin.NORMAL : Margin.TIGHT;
    Reading reading = readFirst(harsh, budget).or(() -> readFirst(kind, budget)).orElse(null);
    if (reading == null) {
      return null;
    }
    Outcome outcome = reading.finding().outcome();
    if (outcome != null && (outcome != Outcome.ALIVE || !defenderMoves || reading.hasFriends())) {
      boolean succeeds = Finding.isWorst(outcome, !defenderMoves) && !defenderMoves;
      reading = widen(succeeds ? reading : compare(reading, kind, budget), budget);
    }
    return reading.withIfPass(budget);
  }

  private Optional<Reading> readFirst(Margin margin, Budget budget) {
    return framer.frame(margin).map(frame -> read(frame, margin, null, budget));
  }

  private Reading compare(Reading harsh, Margin margin, Budget budget) {
    // Walled in, the defender is often denied what it really gets, so that reading is not enough.
    Reading kind =
        Budgets.spend(
            budget,
            defenderMoves ? 1 : STEP_SHARE / 2,
            Budget.ANY_NODES,
            part -> reread(harsh, margin, part));
    Outcome outcome = kind.finding().outcome();
    if (outcome == null || outcome == harsh.finding().outcome()) {
      return defenderMoves ? kind : harsh;
    }
    return (defenderMoves || harsh.gainsNothing() ? kind : harsh).disputed();
  }

  /** Goes on to a wider frame, and to the widest if there is still nothing to do. */
  private Reading widen(Reading start, Budget budget) {
    Reading known = start;
    for (Margin margin : List.of(Margin.WIDE, Margin.WIDEST)) {
      if (known.finding().outcome() == null) {
        break;
      }
      Reading narrow = known;
      boolean suspect = narrow.gainsNothing() && framer.isAsPosed();
      long nodes =
          suspect || narrow.isDisputed()
              ? Budget.ANY_NODES
              : CHECK_NODES + CHECK_FACTOR * budget.nodes();
      Reading wide = Budgets.spend(budget, STEP_SHARE, nodes, part -> reread(narrow, margin, part));
      if (wide.finding().outcome() == null) {
        return suspect || (narrow.isDisputed() && !defenderMoves) ? wide : narrow;
      }
      known = wide;
      if (!(suspect && wide.gainsNothing())) {
        break;
      }
    }
    return known;
  }

  /** Reads again within another margin, unless its frame is the same or too large. */
  private Reading reread(Reading known, Margin margin, Budget budget) {
    return framer
        .frame(margin)
        .filter(frame -> frame.key() != known.study().frame().key())
        .map(frame -> read(frame, margin, known, budget))
        .orElse(known);
  }

  private Reading read(Frame frame, Margin margin, @Nullable Reading known, Budget budget) {
    Study study = studies.atStart(frame);
    int hint = known == null ? NO_MOVE : study.move(known.move());
    Finding finding = Finding.of(study, defenderMoves, hint, budget);
    return new Reading(framer, margin, study, finding, null, false);
  }
}
