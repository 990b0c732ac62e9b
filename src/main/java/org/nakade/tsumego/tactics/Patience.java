package org.nakade.tsumego.tactics;

import java.util.List;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * How long a fight in the open is followed before it counts as over.
 *
 * @param liberties a hunted chain is safe with this many
 * @param gain but only once it has gained this many
 * @param detour a link may take this many moves more than the shortest
 * @param cutting cutting stones are safe with this many liberties
 */
public record Patience(int liberties, int gain, int detour, int cutting) {
  /** One for each margin, from the tight one up. */
  public static final List<Patience> STEPS =
      List.of(
          new Patience(3, 1, 1, 4),
          new Patience(4, 2, 2, 4),
          new Patience(5, 3, 3, 5),
          new Patience(7, 5, 5, 7));

  /** The liberties that save the chain of a stone, in a fight that starts in this position. */
  public int enough(Position start, Point stone) {
    return Math.max(liberties, start.liberties(start.chain(stone)).size() + gain);
  }
}
