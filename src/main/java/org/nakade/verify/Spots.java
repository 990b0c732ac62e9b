package org.nakade.verify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nakade.problem.Variation;
import org.nakade.tsumego.Spot;

/** The position after each recorded move, made when it is first needed. */
final class Spots {
  private final Map<Variation, Spot> known = new HashMap<>();

  Spots(Variation start, Spot spot) {
    known.put(start, spot);
  }

  /** For a move that {@link Lines} can follow, which bounds the recursion. */
  Spot after(Variation variation) {
    Spot spot = known.get(variation);
    if (spot == null) {
      spot = after(Objects.requireNonNull(variation.parent())).after(List.of(variation.play()));
      known.put(variation, spot);
    }
    return spot;
  }

  Spot before(Variation variation) {
    return after(Objects.requireNonNull(variation.parent())).startedBy(variation.play().colour());
  }
}
