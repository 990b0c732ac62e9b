package org.nakade.tsumego.tactics;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * The stones of a tactic that were captured on the way to a position.
 *
 * @param reprieved a single one that the last move took, if it can be taken back at once
 */
public record Losses(Set<Point> captured, @Nullable Point reprieved) {
  public static final Losses NONE = new Losses(Set.of(), null);

  /** After one more move, which leads from one position to the other. */
  public Losses after(Tactic tactic, Position before, Point move, Position after) {
    if (move.equals(reprieved)) {
      return NONE;
    }
    Set<Point> gone = new HashSet<>(captured);
    tactic.stones().stream().filter(after::isEmpty).forEach(gone::add);
    if (!captured.isEmpty() || gone.size() != 1 || !tactic.endsWithFirstCapture()) {
      return new Losses(gone, null);
    }
    boolean isSingle =
        before.stones(tactic.defender()).size() == after.stones(tactic.defender()).size() + 1;
    boolean isInAtari = !after.isEmpty(move) && after.liberties(after.chain(move)).size() == 1;
    return new Losses(gone, isSingle && isInAtari ? gone.iterator().next() : null);
  }
}
