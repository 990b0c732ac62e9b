package org.nakade.go;

import static java.util.stream.Collectors.joining;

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

  public static List<Point> points(List<Play> plays) {
    return plays.stream().map(Play::point).toList();
  }

  /** Who plays each move, such as "BWB". */
  public static String letters(List<Play> plays) {
    return plays.stream().map(play -> play.colour.letter()).collect(joining());
  }
}
