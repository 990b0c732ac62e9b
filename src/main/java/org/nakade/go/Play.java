package org.nakade.go;

import java.util.ArrayList;
import java.util.List;

/** A move with its colour, for lines in which the sides need not alternate. */
public record Play(Colour colour, Point point) {
  /** The moves on these points, with the sides alternating. */
  public static List<Play> alternating(Colour first, List<Point> points) {
    List<Play> plays = new ArrayList<>();
    for (Point point : points) {
      plays.add(new Play(plays.size() % 2 == 0 ? first : first.opponent(), point));
    }
    return List.copyOf(plays);
  }
}
