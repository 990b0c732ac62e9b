package org.nakade.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Rectangle;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;

/** The part of the board that matters, in ASCII. Only true edges of the board get a border. */
public final class BoardDiagram {
  private static final int CELL = 3;

  /** A cell has room for a colour and two digits. */
  private static final int MAX_NUMBER = 99;

  private final Position position;
  private final BoardSize size;
  private final Set<Point> target = new HashSet<>();
  private final Set<Point> region = new HashSet<>();
  private final Map<Point, Character> signs = new HashMap<>();
  private final List<Play> line;
  private final List<Point> moves;
  private final Rectangle view;
  private final boolean isFramed;

  public BoardDiagram(Position position, Solution.@Nullable Stake stake, List<Play> line) {
    this.position = position;
    this.size = position.size();
    this.line = line;
    this.moves = Play.points(line);
    if (stake != null) {
      target.addAll(stake.stones());
      region.addAll(stake.region());
    }
    isFramed = stake == null || stake.kind() == StakeKind.LIFE || stake.kind() == StakeKind.LINK;
    view = View.of(size, List.of(target, region, moves));
  }

  /** The whole board, with a sign after some of its stones. */
  BoardDiagram(Position position, Map<Point, Character> signs) {
    this(position, null, List.of());
    this.signs.putAll(signs);
  }

  public List<String> rows() {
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

  public String legend() {
    String stones = "X Black   O White";
    String area = isFramed ? "   + where play was considered" : "";
    return target.isEmpty() ? stones : stones + "   ( ) at stake" + area;
  }

  /**
   * The moves that the board cannot show, as books list them: "White 4 at 1,", "Black 5 at B19."
   */
  public List<String> hiddenMoves() {
    List<String> hidden = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      Point move = moves.get(i);
      int shown = numberAt(move);
      if (shown != i + 1) {
        String place = shown > 0 ? String.valueOf(shown) : PlainText.vertex(size, move);
        hidden.add(
            line.get(i).colour().word()
                + " "
                + (i + 1)
                + (move.isPass() ? " passes" : " at " + place));
      }
    }
    return IntStream.range(0, hidden.size())
        .mapToObj(i -> hidden.get(i) + (i + 1 < hidden.size() ? "," : "."))
        .toList();
  }

  /** The number of the move that is drawn at a point, or 0. */
  private int numberAt(Point point) {
    int number = moves.indexOf(point) + 1;
    return size.contains(point) && position.isEmpty(point) && number <= MAX_NUMBER ? number : 0;
  }

  private static String symbol(Colour colour) {
    return colour == Colour.BLACK ? "X" : "O";
  }

  private String cell(Point point) {
    Colour stone = position.at(point);
    if (stone != null) {
      String symbol = symbol(stone);
      return target.contains(point)
          ? "(" + symbol + ")"
          : " " + symbol + signs.getOrDefault(point, ' ');
    }
    int number = numberAt(point);
    if (number > 0) {
      return (number < 10 ? " " : "") + symbol(line.get(number - 1).colour()) + number;
    }
    return isFramed && region.contains(point) ? " + " : " . ";
  }

  private String border() {
    return row("  ", '+', "-".repeat(CELL * (view.right() - view.left() + 1)));
  }

  private String row(String label, char edge, String cells) {
    char left = view.left() == 0 ? edge : ' ';
    char right = view.right() == size.width() - 1 ? edge : ' ';
    return (label + " " + left + cells + right).stripTrailing();
  }

  private static String twoWide(int number) {
    return number < 10 ? " " + number : Integer.toString(number);
  }
}
