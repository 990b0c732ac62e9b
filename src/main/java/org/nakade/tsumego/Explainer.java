package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.search.ZonedGame.PASS;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.MoveChooser.Choice;
import org.nakade.tsumego.Solution.Proved;
import org.nakade.tsumego.game.Question;

/** Adds to a proved outcome its moves, its main line and the grade of its ko. */
final class Explainer {
  /** Each of those may take this many nodes, and as many again as were spent before it. */
  private static final int STEP_NODES = Integer.getInteger("sn", 50_000);

  private final Task task;
  private final Reading reading;
  private final Study study;
  private final boolean defenderMoves;
  private final Budget budget;

  Explainer(Task task, Reading reading, Budget budget) {
    this.task = task;
    this.reading = reading;
    this.study = reading.study();
    this.defenderMoves = reading.defenderMoves();
    this.budget = budget;
  }

  Proved explain(Outcome outcome, boolean allMoves) {
    OptionalInt threshold =
        outcome != Outcome.KO
            ? OptionalInt.empty()
            : Budgets.spend(
                budget,
                0.7,
                Budget.ANY_NODES,
                part -> new KoGrader(study, defenderMoves, part).threshold());
    Holds holds = threshold.isPresent() ? Holds.ofKo(threshold.getAsInt()) : Holds.of(outcome);
    Choice choice = choose(outcome, holds.by(defenderMoves), allMoves);
    int first = choice.moves().isEmpty() ? NO_MOVE : choice.moves().get(0);
    Ko ko =
        threshold.isEmpty()
            ? null
            : Budgets.spend(
                budget,
                0.7,
                Budget.ANY_NODES,
                part ->
                    new KoGrader(study, defenderMoves, part)
                        .grade(threshold.getAsInt(), first, reading.group().defender()));
    List<Point> line =
        Budgets.spend(
            budget,
            1,
            STEP_NODES + budget.nodes(),
            part -> new MainLine(study, holds, part).play(defenderMoves, first, outcome == Outcome.KO));
    List<Point> moves =
        choice.moves().stream().limit(allMoves ? Long.MAX_VALUE : 1).map(study::point).toList();
    return new Proved(
        outcome,
        reading.ifPass(),
        ko,
        task.userPoints(moves),
        choice.complete() && moves.size() == choice.moves().size(),
        task.userPoints(line));
  }

  private Choice choose(Outcome outcome, @Nullable Question question, boolean allMoves) {
    if (question == null || (outcome == reading.ifPass() && !improvesKo(outcome, question))) {
      return new Choice(List.of(), false);
    }
    int known = reading.finding().move();
    if (outcome == Outcome.KO) {
      Study.Answer best = study.ask(question, defenderMoves, budget);
      known = best.isWin() ? best.move() : known;
    }
    int proved = known;
    return Budgets.spend(
        budget,
        allMoves ? 0.95 : 0.5,
        allMoves ? Budget.ANY_NODES : STEP_NODES + budget.nodes() * Math.min(1, STEP_NODES),
        part -> new MoveChooser(study, question, defenderMoves).choose(proved, part));
  }

  /** A ko either way may still be a better one for moving first. */
  private boolean improvesKo(Outcome outcome, Question question) {
    return outcome == Outcome.KO
        && !Boolean.TRUE.equals(study.works(question, defenderMoves, PASS, budget));
  }
}
