package org.nakade.tsumego.explain;

import static org.nakade.search.Budgets.STEP_SHARE;
import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution.Details;
import org.nakade.tsumego.answer.Solution.Proved;
import org.nakade.tsumego.explain.MoveChooser.Choice;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.ProvedFight;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.setup.OrientedProblem;

/**
 * Puts a reading into an answer: adds to a proved outcome its moves, its main line and the grade of
 * its ko.
 */
public final class SolutionBuilder {
  /** The main line may take this many nodes, and as many again as were spent before it. */
  private static final int LINE_NODES = 20_000;

  /** A move that makes the first one needless is mostly proved at once. */
  private static final int EXCHANGE_NODES = 3_000;

  private final OrientedProblem oriented;
  private final ProverCache provers;
  private final ProvedFight result;
  private final @Nullable Fate ifPass;
  private final GameProver prover;
  private final boolean defenderMoves;
  private final MoveChooser chooser;
  private final Budget budget;

  public SolutionBuilder(
      ProvedFight result, @Nullable Fate ifPass, ProverCache provers, Budget budget) {
    this.oriented = result.oriented();
    this.provers = provers;
    this.result = result;
    this.ifPass = ifPass;
    this.prover = result.prover();
    this.defenderMoves = result.defenderMoves();
    this.chooser = new MoveChooser(result, budget);
    this.budget = budget;
  }

  /** For a result whose outcome is proved, in frames up to the one named {@code confirmedIn}. */
  public Proved verdict(boolean allMoves, @Nullable String confirmedIn) {
    Fate outcome = Objects.requireNonNull(result.bounds().outcome());
    OptionalInt threshold = outcome == Fate.KO ? grading(KoGrader::threshold) : OptionalInt.empty();
    WonQuestions won =
        threshold.isPresent() ? WonQuestions.ofKo(threshold.getAsInt()) : WonQuestions.of(outcome);
    Question question = won.by(defenderMoves);
    Choice choice =
        question == null || passWillDo(outcome, question)
            ? new Choice(List.of(), false)
            : chooser.choose(outcome, question, allMoves);
    List<Integer> moves = new ArrayList<>(choice.moves());
    List<Integer> line = line(prover, won, outcome, moves.isEmpty() ? NO_MOVE : moves.get(0));
    StoneCounter.Count count = null;
    if (question != null && !moves.isEmpty() && outcome != Fate.KO) {
      line = result.isCertain() ? withoutNeedlessExchange(line, won, outcome, question) : line;
      if (result instanceof FrameResult framed
          && framed.path().steps().isEmpty()
          && (defenderMoves || outcome == Fate.DEAD)) {
        count = new StoneCounter(framed, question, provers, budget).count(line.get(0));
        GameProver keeping = Objects.<GameProver>requireNonNullElse(count.prover(), prover);
        line = count.move() == line.get(0) ? line : line(keeping, won, outcome, count.move());
      }
      moves.remove(line.get(0));
      moves.add(0, line.get(0));
    }
    int first = moves.isEmpty() ? NO_MOVE : moves.get(0);
    Colour defender = result.defender();
    Ko ko =
        threshold.isEmpty()
            ? null
            : grading(grader -> grader.grade(threshold.getAsInt(), first, defender));
    return new Proved(
        outcome,
        ifPass,
        ko,
        userPoints(allMoves || moves.isEmpty() ? moves : moves.subList(0, 1)),
        choice.complete(),
        userPoints(line),
        details(confirmedIn, outcome, line, count));
  }

  private Details details(
      @Nullable String confirmedIn,
      Fate outcome,
      List<Integer> line,
      StoneCounter.@Nullable Count count) {
    return new Details(
        confirmedIn,
        count == null ? List.of() : inUserOrder(defenderMoves ? count.had() : count.missed()),
        count == null ? List.of() : inUserOrder(defenderMoves ? count.missed() : count.had()),
        outcome == Fate.SEKI ? MainLine.endlessPlay(prover, defenderMoves, line) : null);
  }

  private List<Point> inUserOrder(Set<Point> stones) {
    return oriented.userPoints(stones).stream().sorted().toList();
  }

  /** If the line's second move works at once and never needs the first, a book starts with it. */
  private List<Integer> withoutNeedlessExchange(
      List<Integer> line, WonQuestions won, Fate outcome, Question question) {
    if (line.size() < 3) {
      return line;
    }
    int second = line.get(2);
    boolean works =
        IntStream.of(prover.candidates(question, defenderMoves)).anyMatch(move -> move == second)
            && Budgets.spend(
                budget,
                STEP_SHARE,
                Math.min(budget.nodes() / 2, EXCHANGE_NODES + budget.nodes() / 16),
                part -> prover.plainlyWorks(question, defenderMoves, second, part));
    if (!works) {
      return line;
    }
    List<Integer> other = line(prover, won, outcome, second);
    boolean needsFirst =
        IntStream.range(0, other.size())
            .anyMatch(i -> i % 2 == 0 && other.get(i).equals(line.get(0)));
    return needsFirst ? line : other;
  }

  private List<Integer> line(GameProver in, WonQuestions won, Fate outcome, int first) {
    return Budgets.spend(
        budget,
        STEP_SHARE,
        LINE_NODES + budget.nodes(),
        part -> new MainLine(in, won, part).play(defenderMoves, first, outcome == Fate.KO));
  }

  private List<Point> userPoints(List<Integer> moves) {
    return oriented.userPoints(moves.stream().map(prover::point).toList());
  }

  /** A ko either way may still be a better one for moving first. */
  private boolean passWillDo(Fate outcome, Question question) {
    return outcome == ifPass
        && (outcome != Fate.KO
            || Boolean.TRUE.equals(prover.works(question, defenderMoves, PASS, budget)));
  }

  private <T extends @Nullable Object> T grading(Function<KoGrader, T> step) {
    return Budgets.<T>spend(
        budget,
        STEP_SHARE,
        Budget.ANY_NODES,
        part -> step.apply(new KoGrader(prover, defenderMoves, part)));
  }
}
