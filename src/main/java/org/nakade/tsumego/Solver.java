package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solution.Unknown;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.Margin;

/** Solves life-and-death problems, one at a time. Each new problem empties its table. */
public final class Solver {
  private final Studies studies;

  public Solver(SearchSettings settings) {
    this.studies = new Studies(settings);
  }

  public Solution solve(Problem problem, Request request, Budget budget)
      throws BadRequestException {
    return open(problem, request, budget).solution();
  }

  /** Solves a problem, and keeps it open for questions about the positions that follow. */
  public Inquiry open(Problem problem, Request request, Budget budget) throws BadRequestException {
    forget();
    return reopen(problem, request, budget);
  }

  /** Empties the table. */
  public void forget() {
    studies.clear();
  }

  /**
   * Opens the fight for some stones of one colour. What the table holds stays, for several tries at
   * one board.
   */
  public Inquiry openGroup(Position position, Set<Point> stones, Colour first, Budget budget) {
    try {
      return reopen(
          Problem.of(position, first),
          new Request(null, stones, Set.of(), List.of(), false),
          budget);
    } catch (BadRequestException notAGroup) {
      throw new IllegalArgumentException(notAGroup);
    }
  }

  private Inquiry reopen(Problem problem, Request request, Budget budget)
      throws BadRequestException {
    Task task = new Task(problem, request);
    Subjects subjects = new Subjects(task);
    String objection = subjects.objection();
    if (objection != null) {
      return refusal(problem, task, objection, budget);
    }
    Reading reading = readLikeliest(task, subjects, budget);
    if (reading == null) {
      return refusal(problem, task, Wording.TOO_OPEN, budget);
    }
    if (reading.hasFriends()
        && reading.gainsNothing()
        && !reading.defenderMoves()
        && !task.hasMoves()
        && !task.isPointedOut(reading.group())) {
      return refusal(problem, task, Wording.ABOUT_FRIENDS, budget);
    }
    Solution.Verdict verdict = new Explainer(reading, studies, budget).verdict(request.allMoves());
    List<String> assumptions = new ArrayList<>(problem.assumptions());
    assumptions.addAll(
        Wording.assumptions(reading.framer(), reading.study().frame(), reading.isDisputed()));
    Solution solution =
        new Solution(
            task.userPosition(),
            task.toPlay(),
            reading.framer().stake(reading.study().frame()),
            verdict,
            assumptions,
            budget.nodes());
    return new Inquiry(solution, new Spot(reading.framer(), reading.margin(), studies));
  }

  /** Takes up a problem without solving it, for a caller who has evidence of what it is about. */
  public Stakes stakes(Problem problem, Request request) throws BadRequestException {
    Task task = new Task(problem, request);
    Subjects subjects = new Subjects(task);
    String objection = subjects.objection();
    if (objection != null) {
      return new Stakes(List.of(), objection, false);
    }
    studies.clear();
    Framer likeliest = new Framer(task, subjects.likeliest());
    List<Framer> framers = new ArrayList<>(List.of(likeliest));
    subjects.rivals().forEach(rival -> framers.add(new Framer(task, rival)));
    if (!likeliest.defenderMoves()) {
      likeliest.core().ifPresent(core -> framers.add(new Framer(task, core)));
    }
    List<Spot> spots =
        framers.stream()
            .map(framer -> new Spot(framer, Margin.TIGHT, studies))
            .filter(spot -> spot.stake() != null)
            .toList();
    return new Stakes(
        spots, spots.isEmpty() ? Wording.TOO_OPEN : null, task.isPointedOut(subjects.likeliest()));
  }

  /**
   * Nothing to be done, in a position posed as a problem, is a reason to try another stake: the
   * other side's group, or for the attacker just the main part of this one.
   */
  private @Nullable Reading readLikeliest(Task task, Subjects subjects, Budget budget) {
    Framer likeliest = new Framer(task, subjects.likeliest());
    Reading first = new Reader(likeliest, studies).read(budget);
    if (first == null || first.isUnsettled() || task.hasMoves() || budget.isSpent()) {
      return first;
    }
    List<Group> rivals = subjects.rivals();
    if (!first.defenderMoves() && first.finding().outcome() != Outcome.DEAD) {
      likeliest.core().ifPresent(rivals::add);
    }
    for (Group rival : rivals) {
      Reader reader = new Reader(new Framer(task, rival), studies);
      Reading other = Budgets.<@Nullable Reading>spend(budget, 0.9, Budget.ANY_NODES, reader::read);
      if (other != null && other.isUnsettled() && other.ifPass() != null) {
        return other;
      }
    }
    return first;
  }

  private static Inquiry refusal(Problem problem, Task task, String reason, Budget budget) {
    Solution solution =
        new Solution(
            task.userPosition(),
            task.toPlay(),
            null,
            new Unknown(reason, null),
            problem.assumptions(),
            budget.nodes());
    return new Inquiry(solution, null);
  }
}
