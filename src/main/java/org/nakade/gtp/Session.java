package org.nakade.gtp;

import java.util.Collection;
import java.util.stream.Collectors;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.SearchSettings;

/** What the engine remembers from one command to the next. */
final class Session {
  private final SearchSettings search;
  private Game game = Game.on(new BoardSize(19, 19));
  private double komi;

  Session(SearchSettings search) {
    this.search = search;
  }

  /** The settings for each of the two users of tables: the problem at hand, and surveys. */
  SearchSettings searchSettings() {
    return new SearchSettings(
        search.algorithm(), search.memoryBytes() / 2, search.depth(), search.threads());
  }

  Game game() {
    return game;
  }

  void setGame(Game game) {
    this.game = game;
  }

  Position position() {
    return game.position();
  }

  BoardSize size() {
    return position().size();
  }

  double komi() {
    return komi;
  }

  void setKomi(double komi) {
    this.komi = komi;
  }

  /** Kigo knows a pass only in upper case. */
  String vertex(Point point) {
    return point.isPass() ? "PASS" : size().vertex(point);
  }

  /** On one line, with single blanks between them. */
  String vertices(Collection<Point> points) {
    return points.stream().map(this::vertex).collect(Collectors.joining(" "));
  }
}
