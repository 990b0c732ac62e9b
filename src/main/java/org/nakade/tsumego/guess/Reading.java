package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProvedFight;

/**
 * What looking ahead says of one outcome that the side to move may hope for.
 *
 * @param gain how much likelier it seems than the next better outcome
 */
record Reading(ProvedFight fight, Fate hope, Lookahead lookahead, double gain) {
  /** The line ends where its position was visited less often. */
  private static final int FEWEST_VISITS = 12;

  /** Reads each hope that is left, the best first. */
  static List<Reading> of(ProvedFight fight, Budget budget) {
    List<Fate> hopes = hopes(fight);
    List<Reading> readings = new ArrayList<>();
    double better = 0;
    for (Fate hope : hopes) {
      boolean defends = fight.defenderMoves();
      Lookahead lookahead =
          Lookahead.of(fight.prover(), OutcomeBounds.toReach(hope, defends), defends);
      double share = 1.0 / (hopes.size() - readings.size());
      Budgets.spend(budget, share, Budget.ANY_NODES, lookahead::read);
      readings.add(new Reading(fight, hope, lookahead, Math.max(0, lookahead.chance() - better)));
      better = lookahead.chance();
    }
    return readings;
  }

  /** The mover's best outcome that is not refuted, and a ko if that is less and still possible. */
  private static List<Fate> hopes(ProvedFight fight) {
    boolean defends = fight.defenderMoves();
    OutcomeBounds bounds = fight.bounds();
    Fate best = defends ? bounds.best() : bounds.worst();
    Fate sure = defends ? bounds.worst() : bounds.best();
    return Stream.of(best, OutcomeBounds.isWorst(sure, defends) && best != sure ? Fate.KO : sure)
        .distinct()
        .filter(hope -> !OutcomeBounds.isWorst(hope, defends))
        .toList();
  }

  /** Each move's share of the lookahead's favour, as the user sees the moves. */
  Map<Point, Double> shares() {
    Map<Point, Double> shares = new LinkedHashMap<>();
    lookahead.shares().forEach((move, share) -> shares.put(userPoint(move), share));
    return shares;
  }

  int visits() {
    return lookahead.root().visits();
  }

  /** A move and its likeliest sequel. */
  List<Point> line(Point first) {
    return lookahead.shares().keySet().stream()
        .filter(move -> userPoint(move).equals(first))
        .findFirst()
        .map(move -> lookahead.line(move, FEWEST_VISITS).stream().map(this::userPoint).toList())
        .orElse(List.of(first));
  }

  Point userPoint(int move) {
    return fight.oriented().userPoint(lookahead.point(move));
  }
}
