package org.nakade.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Rectangle;
import org.nakade.tsumego.Solution;

/** The part of the board that matters, in ASCII. Only true edges of the board get a border. */
final class BoardDiagram {
  private static final int CELL = 3;

  private final Position position;
  private final BoardSize size;
  private final Set<Point> target = new HashSet<>();
  private final Set<Point> region = new HashSet<>();
  private final List<Point> line;
  private final Rectangle view;

  BoardDiagram(Solution solution) {
    position = solution.position();
    size = position.size();
    line = solution.verdict() instanceof Solution.Proved proved ? proved.line() : List.of();
    Solution.Stake stake = solution.stake();
    if (stake != null) {
      target.addAll(stake.target());
      region.addAll(stake.region());
    }
    view = crop();
  }

  List<String> rows() {
    List<String> rows = new ArrayList<>();
    StringBuilder letters = new StringBuilder("    ");
    for (int x = view.left(); x <= view.right(); x++) {
      letters.append(' ').append(BoardSize.columnLetter(x)).append(' ');
    }
    rows.add(letters.toString().stripTrailing());
    if (view.top() == 0) {
      rows.add(border());
    }
    for (int y = view.top(); y <= view.bottom(); y++) {
      StringBuilder cells = new StringBuilder();
      for (int x = view.left(); x <= view.right(); x++) {
        cells.append(cell(new Point(x, y)));
      }
      rows.add(row(twoWide(size.height() - y), '|', cells.toString()));
    }
    if (view.bottom() == size.height() - 1) {
      rows.add(border());
    }
    return rows;
  }

  String legend() {
    String stones = "X Black   O White";
    return target.isEmpty() ? stones : stones + "   ( ) at stake   + where play was considered";
  }

  private String cell(Point point) {
    Colour stone = position.at(point);
    if (stone != null) {
      String symbol = stone == Colour.BLACK ? "X" : "O";
      return target.contains(point) ? "(" + symbol + ")" : " " + symbol + " ";
    }
    int number = line.indexOf(point) + 1;
    if (number > 0 && number < 100) {
      return twoWide(number) + " ";
    }
    return region.contains(point) ? " + " : " . ";
  }

  private String border() {
    return row("  ", '+', "-".repeat(CELL * (view.right() - view.left() + 1)));
  }

  private String row(String label, char edge, String cells) {
    char left = view.left() == 0 ? edge : ' ';
    char right = view.right() == size.width() - 1 ? edge : ' ';
    return (label + " " + left + cells + right).stripTrailing();
  }

  private Rectangle crop() {
    List<Point> shown = new ArrayList<>(target);
    shown.addAll(region);
    shown.addAll(line);
    shown.removeIf(Point::isPass);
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

  private static String twoWide(int number) {
    return number < 10 ? " " + number : Integer.toString(number);
  }
}
