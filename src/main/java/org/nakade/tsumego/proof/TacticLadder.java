package org.nakade.tsumego.proof;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.Margin;

/**
 * The one rule for trusting a tactic's outcome. A capture or a link that is played out stands at
 * once. Any other outcome rests on a count of liberties, so it is read again with more patience.
 *
 * @param result the last that was finished, or else the last that was tried
 * @param isTrusted whether it was checked as far as was asked
 */
public record TacticLadder(TacticResult result, boolean isTrusted) {
  /** A modest share is this many nodes, and this many times the nodes spent on the climb. */
  private static final int CHECK_NODES = 20_000;

  private static final int CHECK_FACTOR = 5;
  private static final int NODES_FOR_A_MOVE = 2_000;
  private static final double TIGHT_SHARE = 0.3;

  /**
   * Climbs from the path's margin up to {@code top} at most.
   *
   * @param sceptic says how far to check an outcome; null if it cannot tell
   */
  public static TacticLadder climb(
      TacticPath path,
      @Nullable Point hint,
      Margin top,
      BiFunction<TacticResult, Budget, @Nullable Scrutiny> sceptic,
      ProverCache provers,
      Budget budget) {
    long before = budget.nodes();
    TacticResult known = null;
    Scrutiny scrutiny = Scrutiny.NONE;
    for (Margin margin :
        EnumSet.range(path.margin(), Collections.max(List.of(top, path.margin())))) {
      boolean isNeeded = known == null || margin.compareTo(neededFor(scrutiny)) <= 0;
      if (!isNeeded && scrutiny == Scrutiny.NONE) {
        break;
      }
      Point first = known == null || known.move() == null ? hint : known.move();
      TacticResult read =
          Budgets.spend(
              budget,
              margin == Margin.TIGHT && top != margin
                  ? TIGHT_SHARE
                  : isNeeded ? 0.9 : Budgets.STEP_SHARE / 2,
              isNeeded ? Budget.ANY_NODES : CHECK_NODES + CHECK_FACTOR * (budget.nodes() - before),
              part -> TacticResult.read(path.within(margin), first, provers, part));
      Scrutiny wanted = read.bounds().outcome() == null ? null : sceptic.apply(read, budget);
      if (wanted != null && read.isCertain() && scrutinyEnds(wanted)) {
        return new TacticLadder(read, true);
      } else if (wanted != null) {
        known = read;
        scrutiny = wanted;
      } else if (margin != Margin.TIGHT || top == margin) {
        TacticResult upheld = known == null ? null : upheld(known, read, budget);
        return upheld == null ? new TacticLadder(read, false) : new TacticLadder(upheld, !isNeeded);
      }
    }
    return new TacticLadder(Objects.requireNonNull(known), true);
  }

  /**
   * A result as far as an unfinished reading with more patience leaves it standing: with another
   * move if that one was refuted, and null if the outcome was.
   */
  private static @Nullable TacticResult upheld(
      TacticResult known, TacticResult patient, Budget budget) {
    Fate outcome = Objects.requireNonNull(known.bounds().outcome());
    OutcomeBounds open = patient.bounds();
    if (outcome.compareTo(open.worst()) < 0 || outcome.compareTo(open.best()) > 0) {
      return null;
    } else if (known.gainsNothing() || known.bounds().move() == Game.NO_MOVE) {
      return known;
    }
    Question question = OutcomeBounds.toReach(outcome, known.defenderMoves());
    int[] others = known.prover().candidates(question, known.defenderMoves());
    for (int move :
        IntStream.concat(IntStream.of(known.bounds().move(), open.move()), IntStream.of(others))
            .toArray()) {
      if (move != Game.NO_MOVE
          && (move == known.bounds().move()
              || Boolean.TRUE.equals(works(known, question, move, budget)))
          && !Boolean.FALSE.equals(works(patient, question, move, budget))) {
        return new TacticResult(
            known.path(), known.provers(), new OutcomeBounds(outcome, outcome, move));
      }
    }
    return null;
  }

  private static @Nullable Boolean works(
      TacticResult at, Question question, int move, Budget budget) {
    return Budgets.<@Nullable Boolean>spend(
        budget,
        1,
        NODES_FOR_A_MOVE,
        part -> at.prover().works(question, at.defenderMoves(), move, part));
  }

  /** A caller may doubt even a certain outcome, because what follows a pass is not certain. */
  private static boolean scrutinyEnds(Scrutiny scrutiny) {
    return scrutiny != Scrutiny.WIDEST;
  }

  private static Margin neededFor(Scrutiny scrutiny) {
    return scrutiny == Scrutiny.WIDE || scrutiny == Scrutiny.WIDEST ? Margin.WIDE : Margin.NORMAL;
  }

  /** The outcome, if it is trusted. */
  public @Nullable Fate outcome() {
    return isTrusted ? result.bounds().outcome() : null;
  }

  /** The margins within which the result holds, as far as is known. */
  public List<Margin> confirmedIn() {
    Margin margin = result.path().margin();
    return List.copyOf(EnumSet.range(margin, result.isCertain() ? Margin.WIDEST : margin));
  }
}
