package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.nakade.Samples;
import org.nakade.problem.Problem;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.region.RegionFinder;
import org.nakade.tsumego.setup.GroupFinder;

class PrecedentsTest {
  private static final SearchSettings SETTINGS = SearchSettings.of(Algorithm.DFPN);

  @Test
  void theMovesThatWonInOneFrameShortenTheProofInAWiderOne() {
    Problem problem = Samples.problemIn("problems/26-kill-the-roomy-corner.sgf");
    RegionFinder regions =
        new RegionFinder(
            problem.position(),
            new GroupFinder(problem.position()).shutIn(problem.toPlay()).get(0));
    Frame wide = regions.frame(Margin.WIDE).orElseThrow();
    Precedents known = new Precedents();

    nodesToKill(regions.frame(Margin.NORMAL).orElseThrow(), known);

    assertThat(nodesToKill(wide, known)).isLessThan(nodesToKill(wide, new Precedents()));
  }

  private static long nodesToKill(Frame frame, Precedents known) {
    // This network is never trained again, and a strong one leaves little to gain on a small fight.
    LifeGame game =
        LifeGame.of(frame, Shortcut.ALL, Network.firstImpressions(), known, Asking.MEMORY);
    game.ask(Question.AVOIDS_DEATH, false);
    Budget budget = Budget.ofNodes(200_000);
    assertThat(SETTINGS.create().solve(game, 0, 1, budget).lower()).isOne();
    return budget.nodes();
  }
}
