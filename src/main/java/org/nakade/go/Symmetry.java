package org.nakade.go;

import java.util.ArrayList;
import java.util.List;

/** One of the eight ways to mirror and turn a board of a given size. */
public record Symmetry(BoardSize from, boolean mirrorsX, boolean mirrorsY, boolean transposes) {

  public static List<Symmetry> all(BoardSize size) {
    List<Symmetry> all = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      all.add(new Symmetry(size, (i & 1) != 0, (i & 2) != 0, (i & 4) != 0));
    }
    return all;
  }

  /** The size of the board afterwards. */
  @SuppressWarnings("ArgumentSelectionDefectChecker") // Transposing is swapping them.
  public BoardSize to() {
    return transposes ? new BoardSize(from.height(), from.width()) : from;
  }

  public Point apply(Point point) {
    if (point.isPass()) {
      return point;
    }
    int x = mirrorsX ? from.width() - 1 - point.x() : point.x();
    int y = mirrorsY ? from.height() - 1 - point.y() : point.y();
    return transposes ? new Point(y, x) : new Point(x, y);
  }

  @SuppressWarnings("ArgumentSelectionDefectChecker") // Transposing is swapping them.
  public Symmetry inverse() {
    return transposes ? new Symmetry(to(), mirrorsY, mirrorsX, true) : this;
  }
}
