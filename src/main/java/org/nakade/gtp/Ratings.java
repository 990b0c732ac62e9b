package org.nakade.gtp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Rounds;
import org.nakade.tsumego.Spot;

/** Proves what each move of a position leads to, the easy ones first. */
final class Ratings {
  /** A move, with best play after it, and where that leads. */
  record Rating(List<Point> line, Outcome outcome) {}

  private final Spot spot;
  private final Role role;
  private final List<Rating> proved = new ArrayList<>();

  Ratings(Spot spot) {
    this.spot = spot;
    this.role = Role.at(spot);
  }

  /** Tells the listener all that is proved, best first, whenever that grows; and returns it. */
  List<Rating> prove(Predicate<Point> allowed, Budget budget, Consumer<List<Rating>> listener) {
    Rounds rounds = new Rounds();
    for (Point move : spot.candidates()) {
      if (allowed.test(move) && spot.position().legality(spot.toPlay(), move) == Legality.LEGAL) {
        rounds.add(part -> rate(move, part, listener));
      }
    }
    rounds.run(budget);
    return List.copyOf(proved);
  }

  private boolean rate(Point move, Budget budget, Consumer<List<Rating>> listener) {
    Spot next = spot.after(move);
    Outcome outcome = next.outcome(budget);
    if (outcome == null) {
      return false;
    }
    List<Point> line = new ArrayList<>(List.of(move));
    line.addAll(next.line(outcome, budget));
    proved.add(new Rating(line, outcome));
    proved.sort(
        Comparator.comparing(
            Rating::outcome,
            role.defends()
                ? Comparator.<Outcome>reverseOrder()
                : Comparator.<Outcome>naturalOrder()));
    listener.accept(List.copyOf(proved));
    return true;
  }
}
