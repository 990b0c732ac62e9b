package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solution.Stake;
import org.nakade.tsumego.Solution.Unknown;
import org.nakade.tsumego.Solution.Verdict;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.GroupFinder;

/** Solves life-and-death problems, one at a time. */
public final class Solver {
  /** A rival group is tried only if it weighs at least one part in this many of the first. */
  private static final int RIVAL_RATIO = 2;

  private static final int FRAMES_AT_ONCE = 3;

  private final SearchSettings settings;
  private final Search search;

  public Solver(SearchSettings settings) {
    this.settings = settings;
    // The other half of the memory is for the frames' patterns.
    this.search =
        new SearchSettings(
                settings.algorithm(),
                settings.memoryBytes() / 2,
                settings.depth(),
                settings.threads())
            .create();
  }

  public Solution solve(Problem problem, Request request, Budget budget)
      throws BadRequestException {
    Task task = new Task(problem, request);
    GroupFinder finder = new GroupFinder(task.start());
    List<Group> groups = task.groups(finder);
    if (groups.isEmpty()) {
      return refusal(
          problem, task, "No life-and-death problem found: no group is surrounded.", budget);
    }
    if (!task.isPointedOut(groups.get(0)) && finder.isOneOfMany(groups.get(0))) {
      return refusal(
          problem,
          task,
          "No single life-and-death problem found: this looks like a whole board."
              + " Name a group with --target.",
          budget);
    }
    search.clear();
    Reading reading = readLikeliest(task, groups, finder, budget);
    if (reading == null) {
      return refusal(
          problem,
          task,
          "Too open for a life-and-death proof: the group and its room take more than "
              + Grid.MAX_POINTS
              + " points.",
          budget);
    }
    if (reading.hasFriends()
        && reading.gainsNothing()
        && !reading.defenderMoves()
        && !task.hasMoves()
        && !task.isPointedOut(reading.group())) {
      return refusal(
          problem,
          task,
          "The group links up with its outside stones, if those are safe; the problem seems to be about them. Name the stones at stake with --target.",
          budget);
    }
    Outcome outcome = reading.finding().outcome();
    Verdict verdict =
        outcome == null
            ? unknown(task, reading, budget)
            : new Explainer(task, reading, this::study, budget)
                .explain(outcome, request.allMoves());
    List<String> assumptions = new ArrayList<>(problem.assumptions());
    assumptions.addAll(Wording.assumptions(reading, request));
    return new Solution(
        task.userPosition(),
        task.toPlay(),
        stake(task, reading),
        verdict,
        assumptions,
        budget.nodes());
  }

  /**
   * Nothing to be done, in a position posed as a problem, is a reason to try another stake: the
   * other side's group, or for the attacker just the main part of this one.
   */
  private @Nullable Reading readLikeliest(
      Task task, List<Group> groups, GroupFinder finder, Budget budget) {
    Framer likeliest = new Framer(task, groups.get(0));
    Reading first = new Reader(likeliest, this::study).read(budget);
    if (first == null || first.isUnsettled() || task.hasMoves() || budget.isSpent()) {
      return first;
    }
    List<Group> rivals = new ArrayList<>(groups.subList(1, groups.size()));
    rivals.removeIf(rival -> finder.weight(rival) * RIVAL_RATIO < finder.weight(groups.get(0)));
    if (!first.defenderMoves() && first.finding().outcome() != Outcome.DEAD) {
      likeliest.core().ifPresent(rivals::add);
    }
    for (Group rival : rivals) {
      Reader reader = new Reader(new Framer(task, rival), this::study);
      Reading other = Budgets.<@Nullable Reading>spend(budget, 0.9, Budget.ANY_NODES, reader::read);
      if (other != null && other.isUnsettled() && other.ifPass() != null) {
        return other;
      }
    }
    return first;
  }

  private Study study(Frame frame) {
    long memory = settings.memoryBytes() / 2 / FRAMES_AT_ONCE / settings.threads();
    return new Study(frame, new LifeGame(frame, Shortcut.ALL, Network.builtIn(), memory), search);
  }

  private Unknown unknown(Task task, Reading reading, Budget budget) {
    Point move = reading.move();
    Point guess = move == null ? null : task.userPoint(move);
    return new Unknown(
        Wording.unproved(reading, settings.depth() == SearchSettings.ANY_DEPTH || budget.isSpent()),
        guess);
  }

  private static Stake stake(Task task, Reading reading) {
    Grid grid = reading.study().frame().grid();
    return new Stake(
        reading.group().defender(),
        task.userPoints(reading.group().target()).stream().sorted().toList(),
        task.userPoints(grid.points(grid.all())).stream().sorted().toList());
  }

  private static Solution refusal(Problem problem, Task task, String reason, Budget budget) {
    return new Solution(
        task.userPosition(),
        task.toPlay(),
        null,
        new Unknown(reason, null),
        problem.assumptions(),
        budget.nodes());
  }
}
