package org.nakade.go;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns and rows of a board, and the GTP names of its points. */
public record BoardSize(int width, int height) {
  public static final int MIN = 2;
  public static final int MAX = 25;

  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  public BoardSize {
    if (Math.min(width, height) < MIN || Math.max(width, height) > MAX) {
      throw new IllegalArgumentException("no board is " + width + "x" + height);
    }
  }

  public boolean contains(Point point) {
    return point.x() >= 0 && point.x() < width && point.y() >= 0 && point.y() < height;
  }

  public int area() {
    return width * height;
  }

  /** The point's place in reading order. */
  public int index(Point point) {
    return point.y() * width + point.x();
  }

  /** Every point, in reading order. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>(area());
    for (int i = 0; i < area(); i++) {
      points.add(new Point(i % width, i / width));
    }
    return points;
  }

  public List<Point> neighbours(Point point) {
    return onBoard(point.plus(0, -1), point.plus(-1, 0), point.plus(1, 0), point.plus(0, 1));
  }

  /** The neighbours and the diagonals. */
  public List<Point> surroundings(Point point) {
    List<Point> all = neighbours(point);
    all.addAll(diagonals(point));
    return all;
  }

  public List<Point> diagonals(Point point) {
    return onBoard(point.plus(-1, -1), point.plus(1, -1), point.plus(-1, 1), point.plus(1, 1));
  }

  /** 1 on the edge, 2 on the second line, and so on. */
  public int line(Point point) {
    int column = Math.min(point.x() + 1, width - point.x());
    return Math.min(column, Math.min(point.y() + 1, height - point.y()));
  }

  /** The letter of a column; there is no I. */
  public static char columnLetter(int x) {
    return COLUMNS.charAt(x);
  }

  /** The GTP vertex, such as "B19" or "pass". */
  public String vertex(Point point) {
    return point.isPass() ? "pass" : columnLetter(point.x()) + Integer.toString(height - point.y());
  }

  /** The point or pass that a GTP vertex names, in either case, if it is on this board. */
  public Optional<Point> parseVertex(String vertex) {
    String name = vertex.strip().toUpperCase(Locale.ROOT);
    if (name.equals("PASS")) {
      return Optional.of(Point.PASS);
    }
    if (!name.matches("[A-Z][0-9]{1,2}")) {
      return Optional.empty();
    }
    int row = Integer.parseInt(name.substring(1));
    return Optional.of(new Point(COLUMNS.indexOf(name.charAt(0)), height - row))
        .filter(this::contains);
  }

  private List<Point> onBoard(Point... candidates) {
    List<Point> points = new ArrayList<>(candidates.length);
    for (Point candidate : candidates) {
      if (contains(candidate)) {
        points.add(candidate);
      }
    }
    return points;
  }
}
