package org.nakade.tsumego.choice;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.WaysOut;
import org.nakade.tsumego.tactics.Tactic;

/** Weighs the unsettled tactics of one position against each other. */
final class Clues {
  private final Position position;
  private final Set<Point> marks;
  private final List<TacticProbe> unsettled;
  private final double middleX;
  private final double middleY;

  /** The list may grow. */
  Clues(OrientedProblem posed, List<TacticProbe> unsettled) {
    position = posed.start();
    marks = posed.problem().marks().stream().map(posed::turned).collect(Collectors.toSet());
    this.unsettled = unsettled;
    List<Point> stones =
        position.size().points().stream().filter(point -> !position.isEmpty(point)).toList();
    middleX = stones.stream().mapToInt(Point::x).average().orElse(0);
    middleY = stones.stream().mapToInt(Point::y).average().orElse(0);
  }

  double worth(TacticProbe probe) {
    return Arrays.stream(Clue.values()).mapToDouble(clue -> clue.weight * of(clue, probe)).sum();
  }

  double of(Clue clue, TacticProbe probe) {
    Tactic tactic = probe.path().tactic();
    return switch (clue) {
      case ALWAYS -> 1;
      case STONES -> Math.log(stones(tactic));
      case IS_SAVE -> oneIf(probe.goal == Goal.SAVE);
      case IS_RACE -> oneIf(probe.goal == Goal.RACE);
      case IS_CONNECT -> oneIf(probe.goal == Goal.CONNECT);
      case IS_CUT -> oneIf(probe.goal == Goal.CUT);
      case IS_KO -> oneIf(probe.isKo());
      case MARKED -> oneIf(isMarked(tactic));
      case CUTTING -> oneIf(cuts(tactic));
      case PROOF -> Math.log1p((double) probe.nodesToWin());
      case HIDDEN -> Math.log1p(probe.rank());
      case ANSWERS -> Math.log(probe.moves().size());
      case VOTES -> Math.log((double) wonWith(probe.move()).count());
      case CAPTURED -> Math.log1p(stonesCaptured(probe));
      case OFF_CENTRE ->
          Math.log1p(Math.hypot(probe.move().x() - middleX, probe.move().y() - middleY));
    };
  }

  /** How much of the search a tactic deserves, before anything is known of it. */
  double promise(TacticProbe probe) {
    Tactic tactic = probe.path().tactic();
    double kind =
        switch (tactic.kind()) {
          case LINK -> 0.4;
          case RACE -> 0.5;
          default -> tactic.stones().size() > 1 ? 0.2 : 1;
        };
    WaysOut ways = new WaysOut(position, tactic.defender());
    boolean isOut =
        tactic.kind() != StakeKind.LINK
            && tactic.stones().stream()
                .allMatch(stone -> ways.standsOutside(position.chain(stone)));
    return kind
        * Math.min(3, stones(tactic))
        * (cuts(tactic) ? 2 : 1)
        * (isOut ? 0.3 : 1)
        * (isMarked(tactic) ? 4 : 1);
  }

  /** Of several chains, the smallest may be all that is won. */
  private int stones(Tactic tactic) {
    return tactic.stones().stream()
        .mapToInt(stone -> position.chain(stone).size())
        .min()
        .orElseThrow();
  }

  private boolean isMarked(Tactic tactic) {
    return tactic.stones().stream()
        .anyMatch(stone -> !Collections.disjoint(position.chain(stone), marks));
  }

  private boolean cuts(Tactic tactic) {
    return tactic.kind() != StakeKind.LINK
        && tactic.stones().stream().allMatch(stone -> position.cuts(position.chain(stone)));
  }

  private Stream<TacticProbe> wonWith(Point move) {
    return unsettled.stream().filter(other -> other.moves().contains(move));
  }

  /** In the single chains that the same move captures, races included. */
  private int stonesCaptured(TacticProbe probe) {
    Set<Point> stones = new HashSet<>();
    for (TacticProbe other : wonWith(probe.move()).toList()) {
      List<Point> chains = other.path().tactic().stones();
      if (other.goal == Goal.RACE || (other.goal == Goal.CAPTURE && chains.size() == 1)) {
        stones.addAll(position.chain(chains.get(chains.size() - 1)));
      }
    }
    return stones.size();
  }

  private static double oneIf(boolean holds) {
    return holds ? 1 : 0;
  }
}
