package org.nakade.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Rounds;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.SolvedProblem;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupFinder;

/** Reads out the groups of whole boards. */
public final class Surveyor {
  /** Choosing among moves that work may take this many nodes more than the proof did. */
  private static final long NODES_TO_CHOOSE = 8_000;

  /** What is left after the groups are read pays for squaring their fates. */
  private static final double READING_SHARE = 0.97;

  private static final double SHARE_BEFORE_RACES = 0.8;

  /** A group that is too large to read counts as open if it has this many points to itself. */
  private static final int AMPLE_ROOM = 12;

  private final Solver solver;

  public Surveyor(SearchSettings settings) {
    solver = new Solver(settings);
  }

  /** Goes round the groups with ever more nodes, so that the easy ones are done first. */
  public Survey survey(Position position, Budget budget) {
    return survey(position, new GroupFinder(position).census(), budget);
  }

  private Survey survey(Position position, List<Group> wanted, Budget budget) {
    solver.forget();
    GroupFinder finder = new GroupFinder(position);
    List<Group> groups = new ArrayList<>(wanted);
    groups.sort(Comparator.comparingInt(finder::weight));
    double share = Races.mayArise(position, groups) ? SHARE_BEFORE_RACES : READING_SHARE;
    List<SurveyedGroup> fates =
        Budgets.spend(budget, share, Budget.ANY_NODES, part -> readAll(position, groups, part));
    List<SurveyedGroup> hosted = new Captives(position, solver, budget).squared(fates);
    List<SurveyedGroup> all =
        new ArrayList<>(
            new Races(position, solver, Neighbours.checkedForWalls(position, hosted))
                .settled(budget));
    all.sort(Comparator.comparing(fate -> fate.stones().get(0)));
    return new Survey(position, all, budget.nodes());
  }

  private List<SurveyedGroup> readAll(Position position, List<Group> groups, Budget budget) {
    GroupFinder finder = new GroupFinder(position);
    Map<Group, SurveyedGroup> fates = new LinkedHashMap<>();
    Rounds rounds = new Rounds();
    for (Group group : groups) {
      if (!finder.isInDanger(group)) {
        fates.put(group, open(group));
        continue;
      }
      fates.put(group, SurveyedGroup.unread(group, Status.UNKNOWN, "Not read within the budget."));
      rounds.addUntilAmple(
          part -> {
            SurveyedGroup fate = read(position, group, part);
            boolean wasCutOff = budget.isSpent() || part.nodes() >= budget.nodesLeft();
            if (fate.status() != Status.UNKNOWN || !wasCutOff) {
              fates.put(group, fate);
            }
          });
    }
    rounds.run(budget);
    return List.copyOf(fates.values());
  }

  /** The fate of the group that has a stone on this point. Only it and its neighbours are read. */
  public SurveyedGroup fateAt(Position position, Point stone, Budget budget) {
    GroupFinder finder = new GroupFinder(position);
    Group group = finder.groupAt(stone);
    if (!finder.isInDanger(group)) {
      return open(group);
    }
    List<Group> near =
        finder.census().stream()
            .filter(
                other ->
                    other.equals(group)
                        || (other.defender() != group.defender()
                            && Neighbours.touch(position, group, other)))
            .toList();
    return survey(position, near, budget).fates().stream()
        .filter(fate -> fate.group().equals(group))
        .findFirst()
        .orElseThrow();
  }

  private static SurveyedGroup open(Group group) {
    return SurveyedGroup.unread(group, Status.OPEN, "It has room to run.");
  }

  private SurveyedGroup read(Position position, Group group, Budget budget) {
    Colour attacker = group.defender().opponent();
    SolvedProblem attack = inquire(position, group, attacker, budget, Budgets.STEP_SHARE);
    if (attack.start() == null) {
      return new GroupFinder(position).roomOf(group) >= AMPLE_ROOM
          ? open(group)
          : SurveyedGroup.unread(group, Status.UNKNOWN, "Its fight is too large to read out.");
    }
    if (SurveyedGroup.outcome(attack.solution()) == Fate.ALIVE) {
      return SurveyedGroup.of(group, attack.solution(), null);
    }
    SolvedProblem defence = inquire(position, group, group.defender(), budget, 1);
    if (SurveyedGroup.outcome(attack.solution()) == null && !budget.isSpent()) {
      attack = inquire(position, group, attacker, budget, 1);
    }
    SurveyedGroup found = withPlainestMoves(group, attack, defence, budget);
    return Neighbours.checkedForFriends(position, Snapbacks.checked(found, attack, budget));
  }

  private SolvedProblem inquire(
      Position position, Group group, Colour first, Budget budget, double share) {
    return Budgets.spend(
        budget,
        share,
        Budget.ANY_NODES,
        part -> solver.openGroup(position, group.stones(), first, part));
  }

  /**
   * Where several moves work, the one to show is the most natural attack, and the same point for
   * the defence if that serves too.
   */
  private static SurveyedGroup withPlainestMoves(
      Group group, SolvedProblem attack, SolvedProblem defence, Budget budget) {
    Colour attacker = group.defender().opponent();
    SurveyedGroup found = SurveyedGroup.of(group, attack.solution(), defence.solution());
    FightPosition start = attack.start();
    Point kill = found.moveOf(attacker);
    if (start == null || kill == null || found.status() != Status.UNSETTLED) {
      return found;
    }
    List<Point> likelier =
        start.candidates().stream().takeWhile(move -> !move.equals(kill)).toList();
    long nodes = budget.nodes() + NODES_TO_CHOOSE;
    Solution attacked = Budgets.spend(budget, 1, nodes, part -> attack.preferring(likelier, part));
    List<Point> vital =
        Stream.ofNullable(SurveyedGroup.of(group, attacked, null).moveOf(attacker)).toList();
    return SurveyedGroup.of(
        group, attacked, Budgets.spend(budget, 1, nodes, part -> defence.preferring(vital, part)));
  }
}
