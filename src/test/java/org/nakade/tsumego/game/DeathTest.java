package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nakade.tsumego.game.FilledAreasTest.pointsOf;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.nakade.go.Board;
import org.nakade.go.BoardSize;
import org.nakade.go.Grid;
import org.nakade.go.NaiveBoard;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchResult;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Network;

class DeathTest {
  private static final long MEMORY = 1 << 22;

  @Property(tries = 1500, shrinking = ShrinkingMode.OFF)
  void whatIsFirstCalledDeadInRandomPlayCanBeCaptured(@ForAll Random random) {
    Statistics.collect(checkFirstDeath(random));
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 500));
  }

  @Test
  void aBigEyeIsDeadThoughItsRimIsCutInTwo() {
    assertThat(isCertain("#XXXX#/#XXXX#/X.OOX#/XXO.X#/XXXX##")).isTrue();
  }

  @Test
  void stonesThatWouldBeCapturedFirstMayLeaveAnEyeUnderThem() {
    assertThat(isCertain("#XXXX#XXX#/#X.XX.XXX#/#XXX##XXX#")).isFalse();
  }

  /** For rows along the top edge, in which # is the wall, with the defender to move. */
  private static boolean isCertain(String rows) {
    Set<Point> stones = pointsOf(rows, "X");
    Region region = new Region(new BoardSize(19, 19), pointsOf(rows, ".XO"), Set.of(), Set.of());
    Frame frame =
        new Frame(region, stones, pointsOf(rows, "O"), stones, null, Objective.ANY_STONE_LIVES);
    return new Death(new Fight(frame, false), Shortcut.ALL).isCertain(false);
  }

  /** Returns whether a death came up and plain search could settle it. */
  static boolean checkFirstDeath(Random random) {
    Frame frame = RandomFrames.of(random, 4 + random.nextInt(5));
    Fight fight = new Fight(frame, false);
    Death death = new Death(fight, Shortcut.ALL);
    Board board = fight.board();
    for (int i = 0; i < 12 && fight.target() != 0 && board.empty() != 0; i++) {
      boolean attackerMoves = random.nextBoolean();
      if ((fight.target() & board.safe()) == 0 && death.isCertain(attackerMoves)) {
        Frame now = withOnly(fight, -1);
        // Stones alone do not say that a chain at an open end came from beyond.
        boolean same = new Fight(now, false).board().safe() == board.safe();
        return same
            && isCaptured(now, attackerMoves)
            && isCaptured(scrambled(fight, death.reason(), random), attackerMoves);
      }
      List<Integer> empty = NaiveBoard.cells(board.empty());
      int move = empty.get(random.nextInt(empty.size()));
      fight.ask(Question.AVOIDS_DEATH, random.nextInt(2), 0);
      if (!board.isSuicide(fight.mover(), move)) {
        fight.play(move);
      }
    }
    return false;
  }

  /**
   * Another position that matches the zone: some stones outside it are taken off. Those of the wall
   * go too, if that gives the defender no new hope.
   */
  private static Frame scrambled(Fight fight, long zone, Random random) {
    Grid grid = fight.board().grid();
    long kept = zone | grid.around(grid.openEnds()) | grid.openEnds() | random.nextLong();
    Frame bare = withOnly(fight, kept | random.nextLong());
    Fight other = new Fight(bare, false);
    boolean matches =
        (other.hopes() & ~fight.hopes()) == 0
            && (fight.board().safe() & zone & ~other.board().safe()) == 0;
    return matches ? bare : withOnly(fight, kept | fight.board().safe());
  }

  private static Frame withOnly(Fight fight, long kept) {
    Board board = fight.board();
    return RandomFrames.frame(
        board.grid(),
        board.stones(0) & kept,
        board.stones(1) & kept,
        fight.target() & kept,
        0,
        Objective.ANY_STONE_LIVES);
  }

  private static boolean isCaptured(Frame frame, boolean attackerMoves) {
    LifeGame plain = LifeGame.of(frame, Set.of(), Network.builtIn(), MEMORY);
    plain.ask(Question.AVOIDS_DEATH, !attackerMoves);
    SearchResult result =
        new SearchSettings(Algorithm.DFPN, MEMORY, SearchSettings.ANY_DEPTH, 1)
            .create()
            .solve(plain, 0, 1, Budget.ofNodes(5000));
    boolean moverWins = result.lower() > 0;
    boolean moverLoses = result.upper() <= 0;
    assertThat(attackerMoves ? moverLoses : moverWins)
        .as("survives; attacker moves %s: %s", attackerMoves, RandomFrames.describe(frame))
        .isFalse();
    return moverWins || moverLoses;
  }
}
