package org.nakade.tsumego.tactics;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.game.Question;

/**
 * A fight for a capture, a link or a race. Each chain is named by one of its stones.
 *
 * @param stones the defender's chains to capture; or the two ends of a link; or the defender's
 *     chain in a race, and then its rival
 * @param needsAll whether the attacker must capture all the chains, or only one
 */
public record Tactic(StakeKind kind, Colour defender, List<Point> stones, boolean needsAll) {
  public static final int MOST_CHAINS = 30;

  public static Tactic capture(Position position, Point stone) {
    return of(StakeKind.CAPTURE, position, List.of(stone), false);
  }

  public static Tactic link(Position position, Point one, Point other) {
    return of(StakeKind.LINK, position, List.of(one, other), false);
  }

  public static Tactic race(Position position, Point own, Point rival) {
    return of(StakeKind.RACE, position, List.of(own, rival), false);
  }

  public static Tactic of(StakeKind kind, Position position, List<Point> stones, boolean needsAll) {
    return new Tactic(kind, Objects.requireNonNull(position.at(stones.get(0))), stones, needsAll);
  }

  /** Whether an outcome is played out to the end, and so rests on no count of liberties. */
  public boolean isCertain(Fate outcome) {
    return switch (kind) {
      case LINK -> outcome == Fate.ALIVE;
      case RACE -> outcome == Fate.ALIVE || outcome == Fate.DEAD;
      default -> outcome == Fate.DEAD;
    };
  }

  /**
   * For a race, the stone of the chain that alone encloses the other, as in an eye, if one does.
   * Capturing those stones opens no way out, so the fight is about that chain's life.
   */
  public @Nullable Point host(Position position) {
    for (int i = 0; i < 2 && kind == StakeKind.RACE; i++) {
      if (liesInEye(position, stones.get(1 - i), stones.get(i))) {
        return stones.get(i);
      }
    }
    return null;
  }

  /** The same race as the other side sees it. */
  public Tactic turnedRound() {
    return new Tactic(kind, defender.opponent(), List.of(stones.get(1), stones.get(0)), needsAll);
  }

  /** A chain that cannot be captured is saved, so a capture has no question of life. */
  public boolean defenderProves(Question question) {
    return question.aim() == Question.Aim.LIFE && kind != StakeKind.CAPTURE;
  }

  /** What a side wants in it. */
  public Goal goalOf(Colour side) {
    return kind.goal(side == defender);
  }

  /** Whether the capture of any stone at stake is the end of it. */
  public boolean endsWithFirstCapture() {
    return kind != StakeKind.RACE && !needsAll;
  }

  private static boolean liesInEye(Position position, Point stone, Point host) {
    BoardSize size = position.size();
    Set<Point> chain = position.chain(stone);
    Set<Point> room = new HashSet<>(chain);
    room.addAll(position.liberties(chain));
    Set<Point> beyond = Points.around(size, room);
    if (position.cuts(chain)
        || Points.count(beyond, position::isEmpty) > position.liberties(chain).size()) {
      return false;
    }
    Set<Point> rim = new TreeSet<>(position.chain(host));
    beyond.stream().filter(point -> position.at(point) == position.at(host)).forEach(rim::add);
    return Points.parts(rim, size::surroundings).size() == 1;
  }
}
