package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;

class MoveOrderTest {
  /** Also holds the quick way to a child's key, and the eye points, to their slow twins. */
  @Property(tries = 150, shrinking = ShrinkingMode.OFF)
  void whatIsKeptFromNodeToNodeEqualsWhatIsWorkedOutAfresh(@ForAll Random random) {
    Frame frame = RandomFrames.of(random, 6 + random.nextInt(6));
    Fight fight = new Fight(frame, true);
    LifeGame game = LifeGame.of(frame, Shortcut.ALL, Network.builtIn(), 1 << 20);
    fight.ask(Question.AVOIDS_DEATH, Fight.DEFENDER, 0);
    game.ask(Question.AVOIDS_DEATH, true);
    GraphBuilder graphs = new GraphBuilder(fight, new Trail(fight));
    for (int i = 0; i < 25 && fight.target() != 0 && fight.passes() < 2; i++) {
      long moves = fight.legalMoves();
      assertThat(graphs.build(moves).copy().lists())
          .isEqualTo(new GraphBuilder(fight, new Trail(fight)).build(moves).copy().lists());
      assertLinksRunBothWays(graphs.build(moves));
      EyeSpace eyes = fight.eyeSpace();
      assertThat(fight.eyes()).isEqualTo(eyes.after(eyes.untouched(), fight.wall(), fight.wall()));

      List<Integer> choices = Oracle.withPass(moves);
      int move = choices.get(random.nextInt(choices.size()));
      long key = game.keyAfter(move);
      game.play(move);
      fight.play(move);
      assertThat(game.key()).isEqualTo(key);
    }
  }

  /** The learner carries errors back along the same links. */
  private static void assertLinksRunBothWays(PositionGraph graph) {
    List<List<Integer>> there = new ArrayList<>();
    List<List<Integer>> back = new ArrayList<>();
    short[] lists = graph.lists();
    for (int node = 0, at = graph.linksAt(); node < graph.nodes(); node++, at += 1 + lists[at]) {
      for (int i = 1; i <= lists[at]; i++) {
        there.add(List.of(node, (int) lists[at + i]));
        back.add(List.of((int) lists[at + i], node));
      }
    }
    assertThat(there).doesNotHaveDuplicates().containsExactlyInAnyOrderElementsOf(back);
  }
}
