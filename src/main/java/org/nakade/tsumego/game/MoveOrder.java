package org.nakade.tsumego.game;

import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.LifeGame.PASS;

import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.MoveCosts;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Roughly;

/** Puts a fight's moves to the network, and has its forecast turned into their order. */
@AnyWidth
final class MoveOrder {
  private final Fight fight;
  private final GraphBuilder graphs;
  private final Evaluator evaluator;
  private final MoveCosts costs;
  private final int[] moveAt = new int[Cells.BITS];
  private float expectedWork;

  MoveOrder(Fight fight, Trail trail, Network network) {
    this.fight = fight;
    graphs = new GraphBuilder(fight, trail);
    evaluator = network.newEvaluator();
    costs = new MoveCosts(network, Float.POSITIVE_INFINITY);
  }

  MoveCosts costs() {
    return costs;
  }

  /** For the position that was ranked last. */
  float expectedNodes() {
    return Roughly.exp(expectedWork);
  }

  /** That position as the network saw it, until the next is ranked. */
  PositionGraph graph() {
    return graphs.graph();
  }

  /** Its moves in the graph's order, and then the pass. */
  int[] movesByPlace() {
    return moveAt;
  }

  /** Writes these moves and the pass, best first, and returns their number. */
  int rank(long moves, int[] out) {
    Forecast forecast = evaluator.evaluate(graphs.build(moves));
    expectedWork = forecast.work();
    int place = 0;
    for (long rest = moves; rest != 0; rest = withoutFirst(rest)) {
      moveAt[place++] = first(rest);
    }
    moveAt[place] = PASS;
    return costs.rank(forecast, moveAt, place, fight.passes() == 1, fight.key(), out);
  }
}
