package org.nakade.report;

import java.util.Collection;
import java.util.List;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.problem.Rectangle;

/** The part of a board that a diagram shows. */
final class View {
  private View() {}

  /** Takes in these points, with a margin; the whole board if none of them is on it. */
  static Rectangle of(BoardSize size, List<Collection<Point>> points) {
    List<Point> shown = points.stream().flatMap(Collection::stream).filter(size::contains).toList();
    if (shown.isEmpty()) {
      return new Rectangle(0, 0, size.width() - 1, size.height() - 1);
    }
    Rectangle core = Rectangle.between(shown.get(0), shown.get(0));
    for (Point point : shown) {
      core = core.including(point);
    }
    return new Rectangle(
        core.left() - margin(core.left()),
        core.top() - margin(core.top()),
        core.right() + margin(size.width() - 1 - core.right()),
        core.bottom() + margin(size.height() - 1 - core.bottom()));
  }

  /** Two lines show the wall and what is behind it. An edge just beyond them is shown too. */
  private static int margin(int linesToEdge) {
    return linesToEdge <= 3 ? linesToEdge : 2;
  }
}
