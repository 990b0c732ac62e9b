package org.nakade.problem;

import java.util.ArrayList;
import java.util.List;
import org.nakade.go.Point;

/** A rectangle of points, its borders included. */
public record Rectangle(int left, int top, int right, int bottom) {
  /** The rectangle with these opposite corners, in either order. */
  public static Rectangle between(Point one, Point other) {
    return new Rectangle(one.x(), one.y(), one.x(), one.y()).including(other);
  }

  public Rectangle including(Point point) {
    return new Rectangle(
        Math.min(left, point.x()),
        Math.min(top, point.y()),
        Math.max(right, point.x()),
        Math.max(bottom, point.y()));
  }

  /** Every point, in reading order. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>();
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        points.add(new Point(x, y));
      }
    }
    return points;
  }
}
