package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nakade.go.Point;

/** Counts the votes of readings for their moves. A tie goes to the earlier. */
final class Ballot {
  private final Map<Point, Double> totals = new LinkedHashMap<>();
  private final List<Voter> voters = new ArrayList<>();

  private record Voter(Reading reading, Map<Point, Double> shares, double votes) {
    double votesFor(Point move) {
      return votes * shares.getOrDefault(move, 0.0);
    }
  }

  /** Votes that no reading stands behind. */
  void add(Point move, double votes) {
    totals.merge(move, votes, Double::sum);
  }

  /** A reading shares its votes among the moves that it tried. */
  void cast(Reading reading, double votes) {
    Voter voter = new Voter(reading, reading.shares(), votes);
    voters.add(voter);
    voter.shares.keySet().forEach(move -> add(move, voter.votesFor(move)));
  }

  /** Whether a reading took part, and some move has a vote. */
  boolean hasWinner() {
    return !voters.isEmpty() && !totals.isEmpty();
  }

  Point winner() {
    return Collections.max(totals.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  double votesOfWinner() {
    return Collections.max(totals.values());
  }

  /** Each move's share of all the votes. */
  Map<Point, Double> shares() {
    double all = totals.values().stream().mapToDouble(Double::doubleValue).sum();
    Map<Point, Double> shares = new LinkedHashMap<>(totals);
    shares.replaceAll((move, votes) -> votes / all);
    return shares;
  }

  List<Reading> readings() {
    return voters.stream().map(Voter::reading).toList();
  }

  /** The reading that gave a move most votes. */
  Reading keenestOn(Point move) {
    return Collections.max(voters, Comparator.comparingDouble(voter -> voter.votesFor(move)))
        .reading;
  }
}
