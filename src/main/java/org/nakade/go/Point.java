package org.nakade.go;

/** A point, counted from 0 at the top left, or {@link #PASS}. Points sort in reading order. */
public record Point(int x, int y) implements Comparable<Point> {
  /** The move that places no stone. */
  public static final Point PASS = new Point(-1, -1);

  public boolean isPass() {
    return equals(PASS);
  }

  public Point plus(int dx, int dy) {
    return new Point(x + dx, y + dy);
  }

  @Override
  public int compareTo(Point other) {
    return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }

  // Written out because a record's own versions cost tens of milliseconds at start-up.
  @Override
  public boolean equals(Object other) {
    return other instanceof Point point && x == point.x && y == point.y;
  }

  @Override
  public int hashCode() {
    return y * 32 + x;
  }
}
