package org.nakade.gtp.uct;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.go.Position;

class PlayoutBoardTest {
  @Property(tries = 60)
  void agreesWithThePlainBoardOnRandomGames(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        Position.of(new BoardSize(3 + random.nextInt(4), 3 + random.nextInt(3)), Map.of());
    PlayoutBoard board = new PlayoutBoard(position);
    Colour mover = Colour.BLACK;
    for (int turn = 0; turn < 100; turn++, mover = mover.opponent()) {
      List<Point> legal = new ArrayList<>();
      for (Point point : position.size().points()) {
        Colour stone = position.at(point);
        assertThat(board.at(board.cell(point)))
            .isEqualTo(stone == null ? PlayoutBoard.EMPTY : PlayoutBoard.side(stone));
        if (stone == null) {
          boolean isLegal = position.legality(mover, point) == Legality.LEGAL;
          assertThat(board.isLegal(PlayoutBoard.side(mover), board.cell(point))).isEqualTo(isLegal);
          legal.addAll(isLegal ? List.of(point) : List.of());
        }
      }
      Point move = legal.isEmpty() ? Point.PASS : legal.get(random.nextInt(legal.size()));
      board.play(PlayoutBoard.side(mover), move.isPass() ? PlayoutBoard.PASS : board.cell(move));
      position = position.play(mover, move);
    }
  }
}
