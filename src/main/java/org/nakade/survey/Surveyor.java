package org.nakade.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Budgets;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.GroupFinder;

/** Reads out the groups of whole boards. */
public final class Surveyor {
  private static final long FIRST_NODES = 8_000;
  private static final int GROWTH = 4;

  private final Solver solver;

  public Surveyor(SearchSettings settings) {
    solver = new Solver(settings);
  }

  /** Goes round the groups with ever more nodes, so that the easy ones are done first. */
  public Survey survey(Position position, Budget budget) {
    solver.forget();
    GroupFinder finder = new GroupFinder(position);
    List<Group> groups = new ArrayList<>(finder.census());
    groups.sort(Comparator.comparingInt(finder::weight));
    Map<Group, Fate> fates = new LinkedHashMap<>();
    List<Group> pending = new ArrayList<>();
    for (Group group : groups) {
      boolean isInDanger = finder.isInDanger(group);
      fates.put(
          group,
          isInDanger
              ? Fate.unread(group, Status.UNKNOWN, "Not read within the budget.")
              : open(group));
      if (isInDanger) {
        pending.add(group);
      }
    }
    for (long nodes = FIRST_NODES; !pending.isEmpty() && !budget.isSpent(); nodes *= GROWTH) {
      for (Group group : List.copyOf(pending)) {
        if (budget.isSpent()) {
          break;
        }
        Budget part = budget.part(1, pending.size() == 1 ? Budget.ANY_NODES : nodes);
        Fate fate = read(position, group, part);
        budget.charge(part.nodes());
        if (fate.status() != Status.UNKNOWN || !budget.isSpent()) {
          fates.put(group, fate);
        }
        // A reading that used much of its share may have cut short its check in a wider region.
        if (pending.size() == 1 || part.nodes() < nodes / GROWTH) {
          pending.remove(group);
        }
      }
    }
    List<Fate> all = new ArrayList<>(Walls.crossChecked(position, List.copyOf(fates.values())));
    all.sort(Comparator.comparing(fate -> fate.stones().get(0)));
    return new Survey(position, all, budget.nodes());
  }

  /** The fate of the group that has a stone on this point, taking all others to be safe. */
  public Fate fateAt(Position position, Point stone, Budget budget) {
    solver.forget();
    GroupFinder finder = new GroupFinder(position);
    Group group = finder.groupAt(stone);
    return finder.isInDanger(group) ? read(position, group, budget) : open(group);
  }

  private static Fate open(Group group) {
    return Fate.unread(group, Status.OPEN, "It has room to run.");
  }

  private Fate read(Position position, Group group, Budget budget) {
    Solution attacked =
        Budgets.spend(
            budget,
            Budgets.STEP_SHARE,
            Budget.ANY_NODES,
            part -> solve(position, group, group.defender().opponent(), part));
    if (attacked.stake() == null) {
      return Fate.unread(
          group, Status.OPEN, "It has too many stones, or too much room, to be read out.");
    }
    if (Fate.outcome(attacked) == Outcome.ALIVE) {
      return Fate.of(group, attacked, null);
    }
    return Fate.of(
        group,
        attacked,
        Budgets.spend(
            budget, 1, Budget.ANY_NODES, part -> solve(position, group, group.defender(), part)));
  }

  private Solution solve(Position position, Group group, Colour first, Budget budget) {
    return solver.openGroup(position, group.stones(), first, budget).solution();
  }
}
