package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.search.ZonedGame.PASS;
import static org.nakade.tsumego.Budgets.STEP_SHARE;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.MoveChooser.Choice;
import org.nakade.tsumego.Solution.Proved;
import org.nakade.tsumego.Solution.Unknown;
import org.nakade.tsumego.Solution.Verdict;
import org.nakade.tsumego.game.Question;

/**
 * Puts a reading into an answer: adds to a proved outcome its moves, its main line and the grade of
 * its ko.
 */
final class Explainer {
  /** The main line may take this many nodes, and as many again as were spent before it. */
  private static final int LINE_NODES = 20_000;

  private final Task task;
  private final Studies studies;
  private final Reading reading;
  private final Study study;
  private final boolean defenderMoves;
  private final MoveChooser chooser;
  private final Budget budget;

  Explainer(Reading reading, Studies studies, Budget budget) {
    this.task = reading.framer().task();
    this.studies = studies;
    this.reading = reading;
    this.study = reading.study();
    this.defenderMoves = reading.defenderMoves();
    this.chooser = new MoveChooser(reading, studies, budget);
    this.budget = budget;
  }

  Verdict verdict(boolean allMoves) {
    Outcome outcome = reading.finding().outcome();
    if (outcome != null) {
      return explain(outcome, allMoves);
    }
    Point guess = reading.move();
    return new Unknown(
        Wording.unproved(reading, !studies.limitsDepth() || budget.isSpent()),
        guess == null ? null : task.userPoint(guess));
  }

  private Proved explain(Outcome outcome, boolean allMoves) {
    OptionalInt threshold =
        outcome == Outcome.KO ? grading(KoGrader::threshold) : OptionalInt.empty();
    Holds holds = threshold.isPresent() ? Holds.ofKo(threshold.getAsInt()) : Holds.of(outcome);
    Question question = holds.by(defenderMoves);
    Choice choice =
        question == null || passWillDo(outcome, question)
            ? new Choice(List.of(), false)
            : chooser.choose(outcome, question, allMoves);
    List<Integer> moves = new ArrayList<>(choice.moves());
    List<Integer> line = line(holds, outcome, moves.isEmpty() ? NO_MOVE : moves.get(0));
    if (question != null && !moves.isEmpty()) {
      line = withoutNeedlessExchange(line, holds, outcome, question);
      moves.remove(line.get(0));
      moves.add(0, line.get(0));
    }
    int first = moves.isEmpty() ? NO_MOVE : moves.get(0);
    Colour defender = reading.group().defender();
    Ko ko =
        threshold.isEmpty()
            ? null
            : grading(grader -> grader.grade(threshold.getAsInt(), first, defender));
    return new Proved(
        outcome,
        reading.ifPass(),
        ko,
        userPoints(allMoves || moves.isEmpty() ? moves : moves.subList(0, 1)),
        choice.complete(),
        userPoints(line));
  }

  /** If the line's second move works at once and never needs the first, a book starts with it. */
  private List<Integer> withoutNeedlessExchange(
      List<Integer> line, Holds holds, Outcome outcome, Question question) {
    if (line.size() < 3) {
      return line;
    }
    int second = line.get(2);
    boolean works =
        IntStream.of(study.candidates(question, defenderMoves)).anyMatch(move -> move == second)
            && Budgets.spend(
                budget,
                STEP_SHARE,
                budget.nodes() / 2,
                part -> Boolean.TRUE.equals(study.works(question, defenderMoves, second, part)));
    if (!works) {
      return line;
    }
    List<Integer> other = line(holds, outcome, second);
    boolean needsFirst =
        IntStream.range(0, other.size())
            .anyMatch(i -> i % 2 == 0 && other.get(i).equals(line.get(0)));
    return needsFirst ? line : other;
  }

  private List<Integer> line(Holds holds, Outcome outcome, int first) {
    return Budgets.spend(
        budget,
        STEP_SHARE,
        LINE_NODES + budget.nodes(),
        part -> new MainLine(study, holds, part).play(defenderMoves, first, outcome == Outcome.KO));
  }

  private List<Point> userPoints(List<Integer> moves) {
    return task.userPoints(moves.stream().map(study::point).toList());
  }

  /** A ko either way may still be a better one for moving first. */
  private boolean passWillDo(Outcome outcome, Question question) {
    return outcome == reading.ifPass()
        && (outcome != Outcome.KO
            || Boolean.TRUE.equals(study.works(question, defenderMoves, PASS, budget)));
  }

  private <T extends @Nullable Object> T grading(Function<KoGrader, T> step) {
    return Budgets.<T>spend(
        budget,
        STEP_SHARE,
        Budget.ANY_NODES,
        part -> step.apply(new KoGrader(study, defenderMoves, part)));
  }
}
