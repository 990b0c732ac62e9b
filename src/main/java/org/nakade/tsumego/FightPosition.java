package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.AuditLevel;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Stake;
import org.nakade.tsumego.answer.Solution.Verdict;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.explain.KoGrader;
import org.nakade.tsumego.explain.MainLine;
import org.nakade.tsumego.explain.Resistance;
import org.nakade.tsumego.explain.WonQuestions;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.guess.Lookahead;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.GameProver.Answer;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.OrientedProblem;

/**
 * One position of a {@link SolvedProblem}, with its side to move. It is immutable, but shares its
 * solver's table, so only one thread may use it at a time. Null or nothing means not proved: the
 * budget ran out, or the position is too open for a frame.
 */
public abstract sealed class FightPosition permits FramedPosition, TacticalPosition {
  private static final double EVEN = 0.5;

  public Position position() {
    return oriented().userPosition();
  }

  public Colour toPlay() {
    return oriented().toPlay();
  }

  public abstract Colour defender();

  public abstract StakeKind kind();

  public abstract Margin margin();

  /** The stones at stake that are left, and the region; null if the position is too open. */
  public abstract @Nullable Stake stake();

  /** Sentences on what its frame takes for granted. */
  public abstract List<String> assumptions();

  /** Whether the defender has safe stones beyond the region to link up with. */
  public abstract boolean hasFriends();

  /** The position after the side to move passes or plays on an empty point, even in a ko. */
  public abstract FightPosition after(Point move);

  /** The position after a line; where one side moves twice, the other passes in between. */
  public FightPosition after(List<Play> line) {
    FightPosition fight = this;
    for (Play play : line) {
      fight = fight.startedBy(play.colour()).after(play.point());
    }
    return fight;
  }

  /** The same stones with this side to move. */
  public FightPosition startedBy(Colour side) {
    return side == toPlay() ? this : after(Point.PASS);
  }

  /** The same position in a frame of its own, which takes in what the line has weakened. */
  public abstract FightPosition reframed(Margin other);

  /** The same, where the defender also lives with a stone that was played during the line. */
  public abstract FightPosition withNewStonesAtStake();

  /** The defender's fate with best play. */
  public @Nullable Fate outcome(Budget budget) {
    return prover()
        .map(prover -> OutcomeBounds.of(prover, defenderMoves(), NO_MOVE, budget).outcome())
        .orElse(null);
  }

  /** The outcome, checked from this frame upwards; null if not even this frame finishes. */
  public abstract @Nullable ConfirmedOutcome confirm(Scrutiny scrutiny, Budget budget);

  /**
   * The outcome in frames of its own, from the bottom of the ladder up to {@code top} at most.
   *
   * @param hint a move to try first
   * @param sceptic says how far to check what this position does in one frame; null if it cannot
   */
  public abstract @Nullable ConfirmedOutcome climb(
      @Nullable Point hint,
      Margin top,
      BiFunction<ConfirmedOutcome, Budget, @Nullable Scrutiny> sceptic,
      Budget budget);

  /** Whether a side gets at least this outcome, as that side sees it. */
  public @Nullable Boolean gets(Colour side, Fate outcome, Budget budget) {
    boolean defends = side == defender();
    return OutcomeBounds.isWorst(outcome, defends)
        ? Boolean.TRUE
        : wins(side, OutcomeBounds.toReach(outcome, defends), budget);
  }

  /** Whether a side wins a question. */
  public @Nullable Boolean wins(Colour side, Question question, Budget budget) {
    return prover()
        .map(prover -> prover.ask(question, defenderMoves(), budget).wins())
        .map(moverWins -> moverWins == (side == toPlay()))
        .orElse(null);
  }

  /** In a ko, the fewest threats with which the defender wins; below zero the attacker's. */
  public @Nullable Integer koThreshold(Budget budget) {
    return prover()
        .map(prover -> new KoGrader(prover, defenderMoves(), budget).threshold())
        .map(threshold -> threshold.isPresent() ? threshold.getAsInt() : null)
        .orElse(null);
  }

  /**
   * The hardest question that the side to move wins, given the proved outcome, which is not its
   * worst. Best play goes on winning it; in a ko, that is play which needs no more threats.
   */
  public @Nullable Question bar(Fate outcome, Budget budget) {
    if (outcome != Fate.KO) {
      return OutcomeBounds.toReach(outcome, defenderMoves());
    }
    Integer threshold = koThreshold(budget);
    return threshold == null ? null : WonQuestions.ofKo(threshold).by(defenderMoves());
  }

  /**
   * Replays under plain rules that a side gets at least this outcome, as that side sees it.
   *
   * @param first the move that the side to move starts with, or null for any
   */
  public AuditResult audit(Colour side, Fate outcome, @Nullable Point first, Budget budget) {
    boolean defends = side == defender();
    if (OutcomeBounds.isWorst(outcome, defends)) {
      return AuditResult.COMPLETE;
    }
    Point move = first == null ? null : oriented().turned(first);
    return audit(OutcomeBounds.toReach(outcome, defends), defends, move, budget);
  }

  /** The whole answer, in this frame alone. */
  public abstract Verdict solve(boolean allMoves, Budget budget);

  /** The legal moves in the region, the likeliest first, but for retaking a ko at once. */
  public List<Point> candidates() {
    return prover()
        .map(prover -> points(prover, prover.candidates(moversHope(), defenderMoves())))
        .orElse(List.of());
  }

  /** A move with which the side to move wins a question, unless it needs none or has none. */
  public @Nullable Point winningMove(Question question, Budget budget) {
    GameProver prover = prover().orElse(null);
    Answer answer = prover == null ? null : prover.ask(question, defenderMoves(), budget);
    return prover == null || answer == null || !answer.isWin() || answer.move() == NO_MOVE
        ? null
        : points(prover, answer.move()).get(0);
  }

  /** The move with which the side to move seems to win a question; null if it seems to lose. */
  public @Nullable Point guess(Question question, Budget budget) {
    GameProver prover = prover().orElse(null);
    if (prover == null) {
      return null;
    }
    Lookahead reading = Lookahead.of(prover, question, defenderMoves()).read(budget);
    if (reading.chance() < EVEN) {
      return null;
    }
    return reading.move() == NO_MOVE ? Point.PASS : points(prover, reading.move()).get(0);
  }

  /**
   * Best play from here, given the proved outcome, sides alternating: the loser resists for as long
   * as that needs answers, and a ko's line ends where it is taken. Empty once all is settled.
   */
  public List<Point> line(Fate outcome, Budget budget) {
    GameProver prover = prover().orElse(null);
    if (prover == null) {
      return List.of();
    }
    WonQuestions won = WonQuestions.of(outcome, prover, defenderMoves(), budget);
    List<Integer> line =
        new MainLine(prover, won, budget).play(defenderMoves(), NO_MOVE, outcome == Fate.KO);
    return points(prover, line.stream().mapToInt(move -> move).toArray());
  }

  /** The moves with which the side to move best tests the other's win of a question. */
  public List<Point> resistance(Question question, Budget budget) {
    GameProver prover = prover().orElse(null);
    if (prover == null) {
      return List.of();
    }
    int last = oriented().hasMoves() ? prover.move(oriented().lastMove()) : NO_MOVE;
    List<Resistance.Try> tries =
        new Resistance(prover, question, defenderMoves(), budget).tries(last);
    return points(prover, tries.stream().mapToInt(Resistance.Try::move).toArray());
  }

  private Question moversHope() {
    return defenderMoves() ? Question.LIVES : Question.AVOIDS_DEATH;
  }

  abstract OrientedProblem oriented();

  /** At this position, unless that is too open. */
  abstract Optional<? extends GameProver> prover();

  /** Replays that one side wins a question; the first move is in the standard orientation. */
  abstract AuditResult audit(
      Question question, boolean defenderWins, @Nullable Point first, Budget budget);

  boolean defenderMoves() {
    return toPlay() == defender();
  }

  AuditResult resultOf(Audit audit, Function<Integer, Point> pointOfCell) {
    List<Point> line = oriented().userPoints(audit.line().stream().map(pointOfCell).toList());
    return new AuditResult(
        AuditLevel.valueOf(audit.level().name()), Play.alternating(toPlay(), line));
  }

  private List<Point> points(GameProver prover, int... moves) {
    return oriented().userPoints(IntStream.of(moves).mapToObj(prover::point).toList());
  }
}
