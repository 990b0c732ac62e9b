package org.nakade.gtp;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;

/** The commands that set up the board, play on it and describe it. None of them searches. */
final class BoardCommands {
  private final Session session;

  BoardCommands(Session session) {
    this.session = session;
  }

  void addTo(Commands commands) {
    commands.addAction("boardsize", this::resize);
    commands.addAction("rectangular_boardsize", this::resize);
    commands.addAction("clear_board", this::clear);
    commands.addAction("komi", this::setKomi);
    commands.add("fixed_handicap", call -> placeHandicap(Handicap.fixed(empty(), only(call))));
    commands.add("place_free_handicap", call -> placeHandicap(Handicap.free(empty(), only(call))));
    commands.addAction("set_free_handicap", this::setFreeHandicap);
    commands.addAction("gogui-setup", this::setUp);
    commands.addAction("gogui-setup_player", this::setUpPlayer);
    commands.addAction("play", this::play);
    commands.addAction("undo", this::undo);
    commands.addQuery("showboard", this::diagram);
    commands.addQuery("query_boardsize", () -> session.size().width());
    commands.addQuery("get_komi", () -> decimal(session.komi()));
    commands.addQuery("get_handicap", () -> session.game().handicap());
    commands.addQuery("move_history", this::history);
    commands.addQuery("last_move", this::lastMove);
    commands.add("list_stones", call -> session.vertices(session.position().stones(side(call))));
    commands.add("captures", call -> Integer.toString(session.game().captures(side(call))));
    commands.add("is_legal", this::isLegal);
  }

  /** With a point in every locale, and never an exponent. */
  static String decimal(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static String word(Colour colour) {
    return colour.word().toLowerCase(Locale.ROOT);
  }

  private static int only(Call call) throws Refusal {
    int number = call.integer();
    call.end();
    return number;
  }

  private static Colour side(Call call) throws Refusal {
    Colour colour = call.colour();
    call.end();
    return colour;
  }

  private static Play move(Call call) throws Refusal {
    Play play = new Play(call.colour(), call.move());
    call.end();
    return play;
  }

  private void resize(Call call) throws Refusal {
    int width = call.integer();
    int height = call.hasMore() ? only(call) : width;
    if (Math.min(width, height) < BoardSize.MIN || Math.max(width, height) > BoardSize.MAX) {
      throw new Refusal("unacceptable size");
    }
    session.setGame(Game.on(new BoardSize(width, height)));
  }

  private void clear(Call call) throws Refusal {
    call.end();
    session.setGame(Game.on(session.size()));
  }

  private void setKomi(Call call) throws Refusal {
    double komi = call.number();
    call.end();
    session.setKomi(komi);
  }

  /** The size of the board, which must be empty. */
  private BoardSize empty() throws Refusal {
    if (!session.size().points().stream().allMatch(session.position()::isEmpty)) {
      throw new Refusal("board not empty");
    }
    return session.size();
  }

  private String placeHandicap(List<Point> points) {
    Map<Point, Colour> stones = new HashMap<>();
    points.forEach(point -> stones.put(point, Colour.BLACK));
    Problem setUp = Problem.of(Position.of(session.size(), stones), Colour.WHITE);
    session.setGame(Game.from(setUp, points.size()));
    return session.vertices(points);
  }

  private void setFreeHandicap(Call call) throws Refusal {
    BoardSize size = empty();
    List<Point> points = new ArrayList<>();
    while (call.hasMore()) {
      Point point = size.parseVertex(call.word()).orElse(Point.PASS);
      if (point.isPass() || points.contains(point)) {
        throw new Refusal("bad vertex list");
      }
      points.add(point);
    }
    if (points.size() < 2 || points.size() == size.area()) {
      throw new Refusal("bad vertex list");
    }
    placeHandicap(points);
  }

  /** The stones on the board and the new ones become the set-up. */
  private void setUp(Call call) throws Refusal {
    Map<Point, Colour> stones = new HashMap<>();
    for (Colour colour : Colour.values()) {
      session.position().stones(colour).forEach(point -> stones.put(point, colour));
    }
    while (call.hasMore()) {
      Colour colour = call.colour();
      Point point = call.point();
      if (stones.put(point, colour) != null) {
        throw new Refusal(session.vertex(point) + " is occupied");
      }
    }
    Position position = Position.of(session.size(), stones);
    for (Point stone : stones.keySet()) {
      if (position.liberties(position.chain(stone)).isEmpty()) {
        throw new Refusal("the chain at " + session.vertex(stone) + " has no liberties");
      }
    }
    session.setGame(Game.from(Problem.of(position, Colour.BLACK), 0));
  }

  private void setUpPlayer(Call call) throws Refusal {
    session.setGame(Game.from(Problem.of(session.position(), side(call)), 0));
  }

  private void play(Call call) throws Refusal {
    session.setGame(session.game().play(move(call)));
  }

  private void undo(Call call) throws Refusal {
    call.end();
    session.setGame(session.game().undo());
  }

  private String isLegal(Call call) throws Refusal {
    Play play = move(call);
    return session.position().legality(play.colour(), play.point()) == Legality.LEGAL ? "1" : "0";
  }

  /** The last move comes first, as in GNU Go. */
  private String history() {
    List<String> lines = new ArrayList<>();
    session.game().moves().forEach(play -> lines.add(describe(play)));
    Collections.reverse(lines);
    return String.join("\n", lines);
  }

  private String lastMove() throws Refusal {
    Play last = session.game().last();
    if (last == null) {
      throw new Refusal("no previous move known");
    }
    return describe(last);
  }

  private String describe(Play play) {
    return word(play.colour()) + " " + session.vertex(play.point());
  }

  private String diagram() {
    StringBuilder letters = new StringBuilder("  ");
    for (int x = 0; x < session.size().width(); x++) {
      letters.append(' ').append(BoardSize.columnLetter(x));
    }
    StringBuilder text = new StringBuilder("\n").append(letters).append('\n');
    int row = session.size().height();
    for (String stones : session.position().toString().lines().toList()) {
      text.append(String.format(Locale.ROOT, "%2d %s %d\n", row, stones, row));
      row--;
    }
    return text.append(letters).toString();
  }
}
