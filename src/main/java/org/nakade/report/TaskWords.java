package org.nakade.report;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.tsumego.answer.Solution;

/** What a side does in a fight, in a player's words. */
public final class TaskWords {
  private static final List<String> NUMBERS =
      List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

  private TaskWords() {}

  /** What follows "Black to", such as "kill" or "capture the marked stones". */
  public static String task(Goal goal) {
    return switch (goal) {
      case LIVE -> "live";
      case KILL -> "kill";
      case SAVE -> "save the marked stones";
      case CAPTURE -> "capture the marked stones";
      case CONNECT -> "connect the marked stones";
      case CUT -> "cut the marked stones apart";
      case RACE -> "win the capturing race";
    };
  }

  /** What follows "Black" where it wins a tactic, such as "captures the three cutting stones". */
  static String deed(Solution.Stake stake, Position position, Colour side) {
    return switch (stake.goalOf(side)) {
      case CAPTURE -> "captures " + stones(stake, position, stake.takesOne() ? "one of " : "");
      case SAVE -> "saves " + stones(stake, position, "");
      case CONNECT -> "connects";
      case CUT -> "cuts";
      default -> "wins the race";
    };
  }

  private static String stones(Solution.Stake stake, Position position, String share) {
    Set<Point> stones = new TreeSet<>(stake.target());
    List<Set<Point>> chains = Points.parts(stones, position.size()::neighbours);
    if (chains.size() > 1) {
      return share + "the " + number(chains.size()) + " chains";
    }
    String kind = position.cuts(stones) ? "cutting stone" : "stone";
    return stones.size() > 1 ? "the " + number(stones.size()) + " " + kind + "s" : "the " + kind;
  }

  private static String number(int count) {
    return count - 2 < NUMBERS.size() ? NUMBERS.get(count - 2) : String.valueOf(count);
  }
}
