package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.proof.FrameResult;

/** The moves that were open to the readings of a fight for life, each with its {@link Sign}s. */
public final class Shortlist {
  private final Map<Sign, Map<Point, Double>> amounts = new EnumMap<>(Sign.class);
  private final List<Point> moves;

  Shortlist(FrameResult fight, Ballot ballot) {
    amounts.put(Sign.VOTES, ballot.shares());
    List<Reading> readings = ballot.readings();
    readings.forEach(reading -> gather(reading, 1.0 / readings.size()));
    moves = new ArrayList<>(amountsOf(Sign.OBVIOUS).keySet());
    moves.remove(Point.PASS);
    moves.forEach(move -> noteShape(fight, move));
  }

  /** As the user sees them. There are none if the fight seemed settled as it stands. */
  public List<Point> moves() {
    return Collections.unmodifiableList(moves);
  }

  public double strength(Sign sign, Point move) {
    return sign.strength(amountsOf(sign).getOrDefault(move, 0.0));
  }

  /** How likely each move is to be the right one, if one is. */
  public Map<Point, Double> chances(ToDoubleFunction<Sign> weights) {
    Map<Point, Double> chances = new LinkedHashMap<>();
    for (Point move : moves) {
      double score =
          Stream.of(Sign.values())
              .mapToDouble(sign -> weights.applyAsDouble(sign) * strength(sign, move))
              .sum();
      chances.put(move, StrictMath.exp(score));
    }
    double all = chances.values().stream().mapToDouble(Double::doubleValue).sum();
    chances.replaceAll((move, odds) -> odds / all);
    return chances;
  }

  /** The move with the best chance. There must be one. */
  public Map.Entry<Point, Double> likeliest(ToDoubleFunction<Sign> weights) {
    return Collections.max(chances(weights).entrySet(), Map.Entry.comparingByValue());
  }

  private void gather(Reading reading, double part) {
    Hunch root = reading.lookahead().root();
    for (int index = 0; index < root.moves(); index++) {
      Point move = reading.userPoint(root.move(index));
      add(Sign.OBVIOUS, move, part * root.prospect().liking()[index]);
      Hunch after = root.after(index);
      if (after != null) {
        add(Sign.WORKS, move, part * (1 - after.chance()));
        addVisits(Sign.ENEMYS_ANSWER, reading, after, part / root.visits());
        after.tried().forEach(next -> addVisits(Sign.SEQUEL, reading, next, part / root.visits()));
      }
    }
  }

  private void addVisits(Sign sign, Reading reading, Hunch at, double amountOfVisit) {
    for (int index = 0; index < at.moves(); index++) {
      if (at.tries(index) > 0) {
        add(sign, reading.userPoint(at.move(index)), amountOfVisit * at.tries(index));
      }
    }
  }

  private void noteShape(FrameResult fight, Point move) {
    Position position = fight.oriented().position();
    Point at = fight.oriented().turned(move);
    boolean isSolid =
        fight.defenderMoves()
            && position.size().neighbours(at).stream()
                .anyMatch(next -> position.at(next) == fight.defender());
    add(Sign.SOLID, move, isSolid ? 1 : 0);
    Set<Point> stones = fight.group().target();
    double middleX = stones.stream().mapToInt(Point::x).average().orElse(at.x());
    double middleY = stones.stream().mapToInt(Point::y).average().orElse(at.y());
    add(Sign.OFF_CENTRE, move, StrictMath.hypot(at.x() - middleX, at.y() - middleY));
  }

  private void add(Sign sign, Point move, double amount) {
    amountsOf(sign).merge(move, amount, Double::sum);
  }

  private Map<Point, Double> amountsOf(Sign sign) {
    return amounts.computeIfAbsent(sign, unseen -> new LinkedHashMap<>());
  }
}
