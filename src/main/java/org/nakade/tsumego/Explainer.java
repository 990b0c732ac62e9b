package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.search.ZonedGame.PASS;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.Solution.Proved;
import org.nakade.tsumego.game.Question;

/** Adds to a proved outcome its moves, its main line and the grade of its ko. */
final class Explainer {
  /** The main line may take this many nodes, and as many again as were spent before it. */
  private static final int LINE_NODES = 20_000;

  private final Task task;
  private final Reading reading;
  private final Study study;
  private final boolean defenderMoves;
  private final Budget budget;

  /** Winning moves, best first, and whether every other move was refuted. */
  private record Choice(List<Integer> moves, boolean complete) {}

  Explainer(Task task, Reading reading, Budget budget) {
    this.task = task;
    this.reading = reading;
    this.study = reading.study();
    this.defenderMoves = reading.defenderMoves();
    this.budget = budget;
  }

  Proved explain(Outcome outcome, boolean allMoves) {
    if (Boolean.getBoolean("fast")) return new Proved(outcome, null, null, Finding.isWorst(outcome, defenderMoves) || reading.finding().move() < 0 ? List.of() : task.userPoints(List.of(study.point(reading.finding().move()))), false, List.of());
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
            LINE_NODES + budget.nodes(),
            part -> new MainLine(study, holds, part).play(defenderMoves, first, outcome == Outcome.KO));
    List<Point> moves = choice.moves().stream().map(study::point).toList();
    return new Proved(
        outcome,
        reading.ifPass(),
        ko,
        task.userPoints(moves),
        choice.complete(),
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
    // The search finds the move with the simplest proof, which is mostly the one that books give.
    List<Integer> moves = new ArrayList<>(known == NO_MOVE || known == PASS ? List.of() : List.of(known));
    boolean complete =
        allMoves && Budgets.spend(budget, 0.95, Budget.ANY_NODES, part -> addOthers(moves, question, part));
    return new Choice(moves, complete);
  }

  /** Adds every other move that wins the question. Returns whether the budget sufficed. */
  private boolean addOthers(List<Integer> moves, Question question, Budget part) {
    boolean complete = true;
    for (int move : study.candidates(question, defenderMoves)) {
      if (!moves.contains(move)) {
        Boolean works = study.works(question, defenderMoves, move, part);
        complete &= works != null;
        if (Boolean.TRUE.equals(works)) {
          moves.add(move);
        }
      }
    }
    return complete;
  }

  /** A ko either way may still be a better one for moving first. */
  private boolean improvesKo(Outcome outcome, Question question) {
    return outcome == Outcome.KO
        && !Boolean.TRUE.equals(study.works(question, defenderMoves, PASS, budget));
  }
}
