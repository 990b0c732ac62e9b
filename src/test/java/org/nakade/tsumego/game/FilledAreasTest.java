package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.Game;

/** A pattern may take an area that was filled with wall for stones that really stand there. */
class FilledAreasTest {
  /** The stone on the first line makes the top eye false, so the attacker kills by connecting. */
  private static final String FALSE_EYE = ".O/xx/x  XX/.xX.X/xOXXX/.OX/O./.";

  /** The attacker shuts the top off, which is then filled, and so looks like the first position. */
  private static final String SHUT_OFF = ".x/Ox/.  XX/OxX.X/xOXXX/.OX/O./.";

  /** After its capture this agrees with the second on that stone, but the top eye is real. */
  private static final String REAL_EYE = ".x/xx/x  XX/OxX.X/.OXXX/.OX/O./.";

  private static final Region REGION =
      new Region(new BoardSize(19, 19), pointsOf(REAL_EYE, ".xXO"), Set.of(), Set.of());

  @Test
  void aZoneHoldsTheWallThatShutAnAreaOff() {
    Frame frame =
        new Frame(
            REGION,
            pointsOf(REAL_EYE, "xX"),
            pointsOf(REAL_EYE, "O"),
            pointsOf(REAL_EYE, "X"),
            null,
            Objective.ANY_STONE_LIVES);
    Asking asking = new Asking(frame, Shortcut.ALL);

    assertThat(isKilled(asking, FALSE_EYE, true)).isTrue();
    LifeGame game = asking.game;
    int shuttingMove = REGION.cell(new Point(0, 2));
    setUp(game, SHUT_OFF);
    game.ask(Question.AVOIDS_DEATH, false);
    game.play(shuttingMove);
    assertThat(game.upperBound()).isNegative();
    long zoneAfter = game.settledZone();
    game.undo();
    game.learn(shuttingMove, game.zoneOfWin(shuttingMove, zoneAfter), 1);

    assertThat(isKilled(asking, REAL_EYE, true)).isFalse();
  }

  private static boolean isKilled(Asking asking, String rows, boolean defenderMoves) {
    setUp(asking.game, rows);
    return asking.moverWins(Question.AVOIDS_DEATH, defenderMoves, 10_000) != defenderMoves;
  }

  private static void setUp(LifeGame game, String rows) {
    game.setUp(
        new Stones(
            REGION.cells(pointsOf(rows, "xX")),
            REGION.cells(pointsOf(rows, "O")),
            new BitSet(),
            REGION.cells(pointsOf(rows, "X")),
            Game.NO_MOVE));
  }

  /** Rows from the top left corner. Capital X is at stake, and all that is left out is wall. */
  static Set<Point> pointsOf(String diagram, String letters) {
    Set<Point> points = new HashSet<>();
    String[] rows = diagram.split("/");
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        if (letters.indexOf(rows[y].charAt(x)) >= 0) {
          points.add(new Point(x, y));
        }
      }
    }
    return points;
  }
}
