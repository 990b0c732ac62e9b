package org.nakade.gtp.uct;

import java.util.List;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;

/** Who ends up with each point in playouts. */
public final class Ownership {
  /** A few are played even without a budget, since the caller needs some answer. */
  private static final int FEWEST_PLAYOUTS = 24;

  private static final int MOST_PLAYOUTS = 1000;

  private final BoardSize size;
  private final int[] blackLead;
  private int playouts;

  public Ownership(Position position, Colour toPlay, Budget budget) {
    size = position.size();
    blackLead = new int[size.area()];
    Playout playout = new Playout(position, toPlay, Point.PASS);
    List<Point> points = size.points();
    while (playouts < FEWEST_PLAYOUTS || (playouts < MOST_PLAYOUTS && !budget.isSpent())) {
      playout.restart();
      playout.finish();
      for (Point point : points) {
        blackLead[size.index(point)] += playout.ownership(playout.board().cell(point));
      }
      budget.charge(playout.length());
      playouts++;
    }
  }

  /** From 1, where this side always owns the point, to -1, where the other does. */
  public double of(Colour side, Point point) {
    return (side == Colour.BLACK ? 1.0 : -1.0) * blackLead[size.index(point)] / playouts;
  }
}
