package org.nakade.tsumego.proof;

import static org.nakade.search.Budgets.STEP_SHARE;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;

/**
 * The one rule for trusting a frame. It reads a position out in as few frames as will do.
 *
 * <p>It starts with the frame that is harsh on the side to move, where a full success stands. Any
 * other outcome is read again in the frame that is kind to that side. The wide frames have the last
 * word, and the caller says by a {@link Scrutiny} how much an outcome depends on hearing it. A
 * ladder is climbed once.
 */
public final class FrameLadder {
  /**
   * A modest share is this many nodes, and this many times the nodes spent before. Where a wide
   * frame overturns an outcome, it nearly always does so sooner than the narrow one proved it.
   */
  private static final int CHECK_NODES = 20_000;

  private static final int CHECK_FACTOR = 2;

  /** So many times, a frame is given more room at the exits that the defender needs. */
  static final int MOST_OPENINGS = 3;

  private final FrameBuilder frames;
  private final ProverCache provers;
  private final Sceptic sceptic;
  private final Margin top;
  private final boolean defenderMoves;
  private final Map<Margin, Fate> outcomes = new EnumMap<>(Margin.class);
  private Obstacle obstacle = Obstacle.LIMIT;
  private boolean isOverturned;
  private boolean failsWalledIn;

  /** Says what a caller makes of the outcome in one frame. */
  public interface Sceptic {
    /** Null if the budget ran out before it could tell. */
    @Nullable Scrutiny scrutinyOf(FrameResult result, Budget budget);
  }

  /** A frame's result, with its scrutiny unless either is unfinished. */
  private record Rung(FrameResult result, @Nullable Scrutiny scrutiny) {
    @Nullable Fate outcome() {
      return scrutiny == null ? null : result.bounds().outcome();
    }
  }

  /** A ladder that goes no wider than {@code top}. */
  public FrameLadder(FrameBuilder frames, ProverCache provers, Margin top, Sceptic sceptic) {
    this.frames = frames;
    this.provers = provers;
    this.sceptic = sceptic;
    this.top = top;
    this.defenderMoves = frames.defenderMoves();
  }

  /** Climbs from the bottom, trying {@code hint} first. Null if no frame is small enough. */
  public @Nullable LadderResult climb(@Nullable Point hint, Budget budget) {
    List<Margin> narrow =
        defenderMoves ? List.of(Margin.TIGHT, Margin.NORMAL) : List.of(Margin.NORMAL, Margin.TIGHT);
    for (Margin margin : narrow) {
      Frame frame = frames.frame(margin).orElse(null);
      if (frame != null && !(margin == Margin.TIGHT && isNoUse(frame, hint, budget))) {
        return climbFrom(read(FramePath.at(frame), margin, hint, budget), budget);
      }
    }
    return null;
  }

  /** Climbs from a frame that earlier moves were read in, and whose proofs are at hand. */
  public LadderResult climbFrom(FramePath path, Margin margin, Budget budget) {
    return climbFrom(read(path, margin, null, budget), budget);
  }

  /** Walled in, only life is worth proving: anything less is read again in the normal frame. */
  private boolean isNoUse(Frame tight, @Nullable Point hint, Budget budget) {
    if (defenderMoves
        && frames.frame(Margin.NORMAL).filter(at -> at.key() != tight.key()).isPresent()) {
      FrameProver prover = provers.atStart(tight);
      failsWalledIn = prover.ask(Question.LIVES, true, prover.move(hint), budget).isLoss();
    }
    return failsWalledIn;
  }

  private LadderResult climbFrom(Rung first, Budget budget) {
    if (noted(first).outcome() == null || isFinal(first)) {
      return stopAt(first);
    }
    Margin margin = first.result().margin();
    if (margin == Margin.TIGHT) {
      // Walled in, the defender is often denied what it really gets, so that is not enough.
      Rung normal = noted(reread(first, frames.frame(Margin.NORMAL), Margin.NORMAL, budget));
      return normal.outcome() == null ? unfinished(first, normal) : widen(normal, budget);
    }
    if (margin != Margin.NORMAL || defenderMoves || first.outcome() == Fate.DEAD) {
      return widen(first, budget);
    }
    // The end of an open first line can cost the attacker a move that works on the real board.
    Rung tight =
        Budgets.spend(
            budget,
            STEP_SHARE / 2,
            Budget.ANY_NODES,
            part -> noted(reread(first, frames.frame(Margin.TIGHT), Margin.TIGHT, part)));
    boolean findsMore = first.outcome() == Fate.ALIVE && tight.outcome() != null && isDisputed();
    return widen(findsMore ? tight : first, budget);
  }

  private LadderResult widen(Rung start, Budget budget) {
    Rung known = start;
    for (Margin margin : List.of(Margin.WIDE, Margin.WIDEST)) {
      boolean isWanted = margin == Margin.WIDE || known.scrutiny() == Scrutiny.WIDEST;
      if (!isWanted || margin.compareTo(top) > 0 || isFinal(known)) {
        break;
      }
      boolean isNeeded = needsWiderFrame(known);
      long nodes =
          isNeeded || isDisputed() ? Budget.ANY_NODES : CHECK_NODES + CHECK_FACTOR * budget.nodes();
      // A check of one claim has no use for the rest of its budget, as a whole solution has.
      boolean isLastStep = known.scrutiny() == Scrutiny.WIDE || known.scrutiny() == Scrutiny.NONE;
      double share = isLastStep ? 1 : STEP_SHARE;
      Rung narrower = known;
      Rung wide = Budgets.spend(budget, share, nodes, part -> readWide(narrower, margin, part));
      isOverturned = wide.outcome() == null && wide.result().refutes(known.result(), budget);
      if (isOverturned && nodes != Budget.ANY_NODES) {
        wide =
            Budgets.spend(
                budget, share, Budget.ANY_NODES, part -> readWide(narrower, margin, part));
      }
      if (wide.outcome() == null) {
        // A modest check that has seen the defender run out has not confirmed anything either.
        return isNeeded
                || isOverturned
                || obstacle == Obstacle.WAY_OUT
                || (isDisputed() && !defenderMoves)
            ? unfinished(known, wide)
            : stopAt(known);
      }
      known = wide;
    }
    return stopUnlessItBreaksOut(known, budget);
  }

  private LadderResult stopUnlessItBreaksOut(Rung known, Budget budget) {
    if (isDoubted(known) && breaksOut(known.result(), budget)) {
      obstacle = Obstacle.WAY_OUT;
      return result(known, Breakout.view(known.result(), provers));
    }
    return stopAt(known);
  }

  private boolean breaksOut(FrameResult result, Budget budget) {
    return Breakout.against(result, result.userMove(), /* isThorough= */ false, provers, budget)
        == Breakout.SUCCEEDS;
  }

  private boolean needsWiderFrame(Rung known) {
    return isDoubted(known) || (known.outcome() != Fate.ALIVE && frames.hasWayOut());
  }

  private static boolean isDoubted(Rung rung) {
    return rung.scrutiny() == Scrutiny.WIDE || rung.scrutiny() == Scrutiny.WIDEST;
  }

  /** Whether no wider frame need be heard. More room can only help a group that lives walled in. */
  private boolean isFinal(Rung rung) {
    FrameResult result = rung.result();
    if (result.margin() != Margin.TIGHT) {
      return rung.scrutiny() == Scrutiny.NONE;
    }
    return rung.outcome() == Fate.ALIVE
        && !result.hasFriends()
        && rung.scrutiny() != Scrutiny.WIDEST;
  }

  /**
   * An exit gives the defender more than the real board may. So where it does better through some,
   * the proof's zone says which, and the frame is opened further there.
   */
  private Rung readWide(Rung narrower, Margin margin, Budget budget) {
    Fate walledIn = Objects.requireNonNull(narrower.outcome());
    Rung wide = reread(narrower, frames.frame(margin), margin, budget);
    for (int openings = 0; ; openings++) {
      Fate outcome = wide.outcome();
      Set<Point> exits =
          outcome != null && outcome.compareTo(walledIn) > 0
              ? wide.result().exitsLeanedOn(budget)
              : Set.of();
      if (exits.isEmpty()) {
        obstacle = openings > 0 ? Obstacle.WAY_OUT : obstacle;
        return noted(wide);
      } else if (openings == MOST_OPENINGS) {
        obstacle = Obstacle.WAY_OUT;
        return new Rung(wide.result().withdrawn(), null);
      }
      wide =
          reread(wide, frames.opened(wide.result().path().frame(), exits, margin), margin, budget);
    }
  }

  /** Reads again in another frame. One that is too large counts as unfinished. */
  private Rung reread(Rung known, Optional<Frame> frame, Margin margin, Budget budget) {
    FrameResult before = known.result();
    obstacle = frame.isEmpty() ? Obstacle.SIZE : Obstacle.LIMIT;
    if (frame.isEmpty()) {
      return new Rung(before.withdrawn(), null);
    }
    if (before.path().steps().isEmpty() && frame.get().key() == before.path().frame().key()) {
      return new Rung(before.within(margin), known.scrutiny());
    }
    return read(FramePath.at(frame.get()), margin, before.move(), budget);
  }

  private Rung read(FramePath path, Margin margin, @Nullable Point hint, Budget budget) {
    FrameProver prover = path.enter(provers);
    OutcomeBounds bounds = OutcomeBounds.of(prover, defenderMoves, prover.move(hint), budget);
    FrameResult result = new FrameResult(frames, margin, path, prover, bounds);
    return new Rung(result, bounds.outcome() == null ? null : sceptic.scrutinyOf(result, budget));
  }

  private Rung noted(Rung rung) {
    Fate outcome = rung.outcome();
    if (outcome != null) {
      outcomes.put(rung.result().margin(), outcome);
    }
    return rung;
  }

  private boolean isDisputed() {
    return !outcomes.containsKey(Margin.WIDE)
        && !outcomes.containsKey(Margin.WIDEST)
        && (Set.copyOf(outcomes.values()).size() > 1
            || (failsWalledIn && outcomes.containsValue(Fate.ALIVE)));
  }

  private LadderResult stopAt(Rung rung) {
    return rung.outcome() == null ? unfinished(rung, rung) : result(rung, null);
  }

  private LadderResult unfinished(Rung known, Rung open) {
    return result(known, open.result());
  }

  private LadderResult result(Rung known, @Nullable FrameResult unfinished) {
    List<Margin> agreeing =
        outcomes.keySet().stream().filter(at -> outcomes.get(at) == known.outcome()).toList();
    return new LadderResult(
        known.result(), agreeing, isDisputed(), unfinished, obstacle, isOverturned);
  }
}
