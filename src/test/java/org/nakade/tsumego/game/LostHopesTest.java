package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.go.Board;
import org.nakade.go.Grid;

class LostHopesTest {
  /** Any other wall that left no more hope before does so afterwards, if it has the reason. */
  @Property(tries = 300, shrinking = ShrinkingMode.OFF)
  void theReasonAloneTakesTheSameHopesAway(@ForAll Random random) {
    Grid grid = new Grid(RandomFrames.of(random, 7 + random.nextInt(5)).region());
    EyeSpace space = new EyeSpace(grid);
    for (int i = 0; i < 300; i++) {
      long before = grid.all() & random.nextLong() & random.nextLong() & random.nextLong();
      long wall = before | grid.all() & random.nextLong() & random.nextLong();
      long target = grid.all() & ~wall & random.nextLong() & random.nextLong();
      long eyes = space.after(space.untouched(), before, before);
      long reason = new LostHopes(grid, space).reason(eyes, wall & ~before, wall, target, 0);
      long otherBefore = before & (reason | random.nextLong());
      if ((hopes(grid, space, otherBefore) & ~hopes(grid, space, before)) == 0) {
        long left = left(grid, space, wall, target);
        Statistics.collect(left != 0 && left != (hopes(grid, space, wall) | target));
        assertThat(reason & ~wall).isZero();
        assertThat(left(grid, space, otherBefore | reason, target) & ~left).isZero();
      }
    }
    Statistics.coverage(cutOff -> cutOff.check(true).count(count -> count > 300));
  }

  private static long hopes(Grid grid, EyeSpace space, long wall) {
    return space.after(space.untouched(), wall, wall) | grid.anchored(Board.BLACK) & ~wall;
  }

  /** The hopes and stones at stake that remain once the hopeless areas are given up. */
  private static long left(Grid grid, EyeSpace space, long wall, long target) {
    long areas = space.hopeful(wall, space.after(space.untouched(), wall, wall), target);
    return (hopes(grid, space, wall) | target) & areas;
  }
}
