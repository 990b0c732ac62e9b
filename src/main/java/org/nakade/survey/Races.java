package org.nakade.survey;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Rounds;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupFinder;

/**
 * Settles groups that lean on each other, where neither could be read with the other for its wall:
 * as a race between their largest chains, or by the capture of a group that is a single chain.
 */
final class Races {
  /** The capture of fewer stones need not give the winner a second eye or a way out. */
  private static final int FEWEST_STONES = 2;

  private static final int MOST_LIBERTIES_TO_HUNT = 4;

  private final Position position;
  private final Solver solver;
  private final Map<Group, SurveyedGroup> fates = new LinkedHashMap<>();

  Races(Position position, Solver solver, List<SurveyedGroup> known) {
    this.position = position;
    this.solver = solver;
    known.forEach(fate -> fates.put(fate.group(), fate));
  }

  /** Whether any two groups in danger lean on each other. */
  static boolean mayArise(Position position, List<Group> groups) {
    List<Group> weak = groups.stream().filter(new GroupFinder(position)::isInDanger).toList();
    return weak.stream()
        .anyMatch(one -> weak.stream().anyMatch(other -> lean(position, one, other)));
  }

  List<SurveyedGroup> settled(Budget budget) {
    Rounds rounds = new Rounds();
    for (SurveyedGroup fate : fates.values()) {
      for (SurveyedGroup other : fates.values()) {
        if (fate.status() == Status.UNKNOWN
            && isWeak(other)
            && lean(position, fate.group(), other.group())) {
          rounds.addUntilAmple(part -> race(fate.group(), other.group(), part));
        }
      }
      if (fate.status() == Status.UNKNOWN && isHuntable(fate.group())) {
        rounds.addUntilAmple(part -> hunt(fate.group(), part));
      }
    }
    rounds.run(budget);
    return List.copyOf(fates.values());
  }

  private void race(Group group, Group rival, Budget budget) {
    List<Point> chains =
        List.of(group.largestChain(position).first(), rival.largestChain(position).first());
    if (isUnknown(group)) {
      SurveyedGroup fate = read(group, Goal.RACE, chains, budget);
      boolean isPlayedOut =
          fate.proofs().stream().noneMatch(proof -> SurveyedGroup.outcome(proof) == Fate.SEKI);
      if (fate.status() != Status.UNKNOWN && isPlayedOut) {
        fates.put(group, fate);
        if (isUnknown(rival)) {
          fates.put(rival, fate.turnedRound(rival, mirrored(fate.status())));
        }
      }
    }
  }

  /** That a chain gets away does not show that it lives, so only its capture counts. */
  private void hunt(Group group, Budget budget) {
    if (isUnknown(group)) {
      SurveyedGroup fate =
          read(group, Goal.SAVE, List.of(group.largestChain(position).first()), budget);
      if (fate.status() == Status.DEAD || fate.status() == Status.UNSETTLED) {
        fates.put(group, fate);
      }
    }
  }

  private SurveyedGroup read(Group group, Goal goal, List<Point> chains, Budget budget) {
    Colour owner = group.defender();
    Solution attacked =
        Budgets.spend(
            budget,
            0.5,
            Budget.ANY_NODES,
            part ->
                solver.solveTactic(position, goal.turnedRound(), chains, owner.opponent(), part));
    return SurveyedGroup.of(
        group, attacked, solver.solveTactic(position, goal, chains, owner, budget));
  }

  private boolean isUnknown(Group group) {
    return Objects.requireNonNull(fates.get(group)).status() == Status.UNKNOWN;
  }

  private boolean isHuntable(Group group) {
    Set<Point> chain = group.largestChain(position);
    return chain.containsAll(group.stones())
        && position.liberties(chain).size() <= MOST_LIBERTIES_TO_HUNT;
  }

  private static boolean isWeak(SurveyedGroup fate) {
    return fate.status() == Status.UNKNOWN
        || fate.status() == Status.DEAD
        || fate.status() == Status.UNSETTLED;
  }

  private static Status mirrored(Status status) {
    return status == Status.ALIVE ? Status.DEAD : status == Status.DEAD ? Status.ALIVE : status;
  }

  /** Each must be mostly one chain, or the race of those would not decide its fate. */
  private static boolean lean(Position position, Group one, Group other) {
    return one.defender() != other.defender()
        && Stream.of(one, other)
            .allMatch(
                group ->
                    group.largestChain(position).size()
                        >= Math.max(FEWEST_STONES, 2.0 * group.stones().size() / 3))
        && !Collections.disjoint(
            Points.around(position.size(), one.largestChain(position)),
            other.largestChain(position));
  }
}
