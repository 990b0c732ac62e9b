package org.nakade.go;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads boards as {@link Position#toString} prints them. */
public final class Diagram {
  private Diagram() {}

  /** The whole board. */
  public static Position parse(String diagram) {
    List<String> rows = rows(diagram);
    return place(rows, new BoardSize(rows.get(0).length(), rows.size()));
  }

  /** The top left corner of a 19x19 board. */
  public static Position corner(String diagram) {
    return place(rows(diagram), new BoardSize(19, 19));
  }

  /** Points by their GTP names, separated by blanks. */
  public static List<Point> points(Position position, String vertices) {
    return Arrays.stream(vertices.split(" "))
        .map(vertex -> position.size().parseVertex(vertex).orElseThrow())
        .toList();
  }

  private static List<String> rows(String diagram) {
    return diagram.lines().map(row -> row.replace(" ", "")).toList();
  }

  private static Position place(List<String> rows, BoardSize size) {
    Map<Point, Colour> stones = new HashMap<>();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        if (rows.get(y).charAt(x) != '.') {
          stones.put(new Point(x, y), rows.get(y).charAt(x) == 'X' ? Colour.BLACK : Colour.WHITE);
        }
      }
    }
    return Position.of(size, stones);
  }
}
