package org.nakade.serve;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.practice.Exercise;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.tsumego.setup.Request;

/**
 * The body of a request to search: all of a position, so that the server keeps nothing for anybody.
 *
 * @param after the moves that were played from the exercise's position
 * @param ratesMoves whether each move's result is wanted too
 * @param client the name under which a later request can cancel this one, or nothing
 */
record BoardRequest(Exercise exercise, List<Point> after, boolean ratesMoves, String client) {
  private static final int MAX_MOVES = 200;

  static BoardRequest of(HttpCall call) throws IOException, HttpRefusal {
    JsonFields body =
        JsonFields.of(call)
            .only("board", "toPlay", "goal", "target", "hints", "after", "rateMoves", "client");
    Colour toPlay =
        switch (body.text("toPlay", "")) {
          case "B" -> Colour.BLACK;
          case "W" -> Colour.WHITE;
          default -> throw JsonFields.wrong("toPlay", "B or W");
        };
    Position position = positionOf(body.part("board"), toPlay);
    BoardSize size = position.size();
    JsonFields hints = body.part("hints").only("goal", "marks");
    Set<Point> marks = new TreeSet<>(hints.points("marks", size));
    Problem problem =
        new Problem(position, toPlay, hints.choice("goal", Goal.values()), marks, List.of(), null);
    Set<Point> target = new LinkedHashSet<>(body.points("target", size));
    Request request =
        new Request(body.choice("goal", Goal.values()), target, Set.of(), List.of(), false);
    List<Point> after = body.moves("after", size);
    if (after.size() > MAX_MOVES) {
      throw JsonFields.wrong("after", "at most " + MAX_MOVES + " moves");
    }
    return new BoardRequest(
        new Exercise(problem, request), after, body.flag("rateMoves"), body.text("client", ""));
  }

  BoardSize size() {
    return exercise.problem().position().size();
  }

  private static Position positionOf(JsonFields board, Colour toPlay) throws HttpRefusal {
    board.only("width", "height", "black", "white", "ko");
    BoardSize size =
        new BoardSize(
            board.number("width", BoardSize.MIN, BoardSize.MAX),
            board.number("height", BoardSize.MIN, BoardSize.MAX));
    Map<Point, Colour> stones = new HashMap<>();
    board.points("black", size).forEach(stone -> stones.put(stone, Colour.BLACK));
    for (Point stone : board.points("white", size)) {
      if (stones.put(stone, Colour.WHITE) == Colour.BLACK) {
        throw unplayable(size.vertex(stone) + " has both a black and a white stone");
      }
    }
    Position position = Position.of(size, stones);
    for (Point stone : new TreeSet<>(stones.keySet())) {
      if (position.liberties(position.chain(stone)).isEmpty()) {
        throw unplayable("the stone on " + size.vertex(stone) + " has no liberty");
      }
    }
    String ko = board.text("ko", "");
    return ko.isEmpty() ? position : withKo(position, stones, ko, toPlay);
  }

  /** A position has a ko only by the move that takes it, so that move is played again. */
  private static Position withKo(
      Position position, Map<Point, Colour> stones, String vertex, Colour toPlay)
      throws HttpRefusal {
    BoardSize size = position.size();
    Point ko = size.parseVertex(vertex).filter(size::contains).orElse(null);
    for (Point taker : ko == null ? List.<Point>of() : size.neighbours(ko)) {
      Map<Point, Colour> before = new HashMap<>(stones);
      before.remove(taker);
      before.put(ko, toPlay);
      Position taken = Position.of(size, before).play(toPlay.opponent(), taker);
      if (taken.koPoint() != null && taken.without(List.of()).equals(position)) {
        return taken;
      }
    }
    throw unplayable("no ko can just have been taken at " + vertex);
  }

  private static HttpRefusal unplayable(String message) {
    return new HttpRefusal(HttpRefusal.UNPLAYABLE, message);
  }
}
