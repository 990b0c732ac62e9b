package org.nakade.tsumego.explain;

import static org.nakade.search.Game.NO_MOVE;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Objective;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.FrameProver;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.GameProver.Answer;
import org.nakade.tsumego.proof.ProverCache;

/**
 * Of the moves that reach an outcome, finds one that keeps, or captures, the most stones. It takes
 * the chains from the largest down, and adds each that can be had together with those before it.
 */
final class StoneCounter {
  /** A chain of this size is worth a long search for a better move. */
  private static final int LARGE_CHAIN = 3;

  // A chain's nodes: a fixed part, and so many times those spent before.
  private static final int SMALL_NODES = 2_000;
  private static final double SMALL_FACTOR = 0.3;
  private static final int LARGE_NODES = 30_000;
  private static final double LARGE_FACTOR = 3;

  private static final double CHAIN_SHARE = 0.3;
  private static final int MOVES_TRIED = 8;
  private static final int NEAR = 2;

  private final FrameResult result;
  private final Frame frame;
  private final Question question;
  private final ProverCache provers;
  private final Budget budget;

  /**
   * A move and what it is proved to do.
   *
   * @param had the stones that the mover keeps, or captures
   * @param missed those that it cannot have as well
   * @param prover where the move is not the one that was found first, what plays on for its stones
   */
  record Count(int move, Set<Point> had, Set<Point> missed, @Nullable FrameProver prover) {}

  StoneCounter(FrameResult result, Question question, ProverCache provers, Budget budget) {
    this.result = result;
    this.frame = result.path().frame();
    this.question = question;
    this.provers = provers;
    this.budget = budget;
  }

  /** Starts from a move that wins the question with the frame's own stake. */
  Count count(int found) {
    boolean keeps = result.defenderMoves();
    Set<Point> stones = new TreeSet<>(result.group().stones());
    stones.retainAll(frame.defenders());
    List<Set<Point>> chains =
        Points.parts(
            keeps ? new TreeSet<>(frame.target()) : stones, frame.region().size()::neighbours);
    Set<Point> had = new TreeSet<>(keeps && chains.size() > 1 ? Set.of() : frame.target());
    chains.removeIf(
        chain -> had.containsAll(chain) || (!keeps && result.frames().oriented().hasTarget()));
    chains.sort(Comparator.comparingInt(chain -> -chain.size()));
    Set<Point> missed = new TreeSet<>();
    int move = found;
    FrameProver last = null;
    long spent = budget.nodes();
    for (Set<Point> chain : chains) {
      Set<Point> more = new TreeSet<>(had);
      more.addAll(chain);
      FrameProver prover =
          provers.passing(
              frame.withTarget(
                  more, keeps ? Objective.ALL_STONES_LIVE : Objective.ANY_STONE_LIVES));
      boolean isLarge = chain.size() >= LARGE_CHAIN || had.isEmpty();
      long nodes =
          (long)
              (isLarge ? LARGE_NODES + LARGE_FACTOR * spent : SMALL_NODES + SMALL_FACTOR * spent);
      int hint = move;
      Answer answer = Budgets.spend(budget, CHAIN_SHARE, nodes, part -> ask(prover, hint, part));
      if (answer.isWin()) {
        had.addAll(chain);
        move = answer.move() == NO_MOVE || answer.move() == LifeGame.PASS ? move : answer.move();
        last = prover;
      } else if (answer.isLoss()) {
        missed.addAll(chain);
      } else if (isLarge && had.isEmpty()) {
        // Nothing is proved of the largest chain, so the smaller ones must not decide the move.
        return new Count(unrefuted(prover, answer.move(), move, nodes), had, missed, null);
      }
    }
    return new Count(move, had, missed, move == found ? null : last);
  }

  /** The move at hand gets half of the budget, so that a better one can show itself in the rest. */
  private Answer ask(FrameProver prover, int atHand, Budget part) {
    boolean keeps = result.defenderMoves();
    Boolean works =
        Budgets.<@Nullable Boolean>spend(
            part, 0.5, Budget.ANY_NODES, half -> prover.works(question, keeps, atHand, half));
    return Boolean.TRUE.equals(works)
        ? new Answer(true, atHand)
        : prover.ask(question, keeps, part);
  }

  /**
   * A move that is proved to reach the outcome, and if possible is not proved to lose the stones of
   * {@code prover}. One that is played far from those stones mostly leaves them to their fate.
   */
  private int unrefuted(FrameProver prover, int likeliest, int found, long nodes) {
    IntStream others = IntStream.of(prover.candidates(question, true)).limit(MOVES_TRIED);
    return IntStream.concat(IntStream.of(found, likeliest), others)
        .distinct()
        .filter(move -> move != NO_MOVE && move != LifeGame.PASS)
        .boxed()
        .sorted(
            Comparator.comparingInt(
                move ->
                    Math.max(NEAR, Points.distance(prover.point(move), prover.frame().target()))))
        .filter(move -> move == found || Boolean.TRUE.equals(works(result.prover(), move, nodes)))
        .filter(move -> !Boolean.FALSE.equals(works(prover, move, nodes)))
        .findFirst()
        .orElse(found);
  }

  private @Nullable Boolean works(FrameProver prover, int move, long nodes) {
    return Budgets.<@Nullable Boolean>spend(
        budget, CHAIN_SHARE, nodes, part -> prover.works(question, true, move, part));
  }
}
