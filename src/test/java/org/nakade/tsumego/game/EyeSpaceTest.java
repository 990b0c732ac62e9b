package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.nakade.go.BoardSize;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Network;

class EyeSpaceTest {
  private static final BoardSize SIZE = new BoardSize(7, 7);
  private static final Point CORNER = new Point(0, 0);

  @Test
  void aTwoHeadedDragonLivesRoundAnIslandOfTheWall() {
    List<Point> ring = SIZE.points().stream().filter(point -> SIZE.line(point) == 1).toList();
    Set<Point> stones = new HashSet<>(ring);
    List.of(CORNER, new Point(6, 6), new Point(3, 0)).forEach(stones::remove);
    Region region = new Region(SIZE, ring, Set.of(), Set.of());
    Frame frame = new Frame(region, stones, Set.of(), stones, null, Objective.ANY_STONE_LIVES);
    SearchSettings settings = SearchSettings.of(Algorithm.DFPN);
    LifeGame game = LifeGame.of(frame, Shortcut.ALL, Network.builtIn(), settings.memoryBytes());
    game.ask(Question.LIVES, true);

    assertThat(settings.create().solve(game, 0, 1, Budget.ofNodes(1_000)).lower()).isPositive();
  }

  @Test
  void aLoneStoneOfTheWallStillMakesAnEyeFalse() {
    Set<Point> inside = new HashSet<>(SIZE.points());
    inside.remove(new Point(1, 1));
    Grid grid = new Grid(new Region(SIZE, inside, Set.of(), Set.of()));

    assertThat(grid.points(new EyeSpace(grid).untouched()))
        .contains(new Point(6, 6))
        .doesNotContain(CORNER);
  }
}
