package org.nakade.tsumego.game;

import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.Arrays;
import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.MoveCosts;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Prospect;
import org.nakade.tsumego.network.Roughly;

/** Puts a fight's moves to the network, and has its forecast turned into their order. */
@AnyWidth
final class MoveOrder {
  private final Fight fight;
  private final GraphBuilder graphs;
  private final Evaluator evaluator;
  private final MoveCosts costs;
  private final int[] moveAt = new int[Cells.BITS];
  private final float sparring;
  private float expectedWork;

  MoveOrder(Fight fight, Trail trail, Network network) {
    this.fight = fight;
    graphs = new GraphBuilder(fight, trail);
    evaluator = network.newEvaluator();
    sparring = network.knob(Knob.SPARRING);
    costs = new MoveCosts(network, Float.POSITIVE_INFINITY);
  }

  MoveCosts costs() {
    return costs;
  }

  /** Shows the position that was ranked last, as the network saw it. */
  void showTo(Sightings sightings) {
    sightings.meet(fight.key(), graphs.graph(), Roughly.exp(expectedWork), moveAt);
  }

  Prospect prospect() {
    long moves = fight.legalMoves();
    PositionGraph graph = graphs.build(moves);
    Forecast forecast = evaluator.ponder(graph);
    int pass = place(moves);
    float[] liking = new float[pass + 1];
    float chance = forecast.prospects(sparring, liking);
    // Passing back wins at once, and the network is not taught that.
    boolean passEnds = fight.passes() == 1;
    liking[pass] += passEnds ? 1 : 0;
    return new Prospect(
        Arrays.copyOf(moveAt, pass + 1),
        liking,
        chance,
        passEnds ? 0 : Roughly.exp(forecast.work()),
        passEnds ? null : graph.copy());
  }

  /** Writes these moves and the pass, best first, and returns their number. */
  int rank(long moves, int[] out) {
    Forecast forecast = evaluator.evaluate(graphs.build(moves));
    expectedWork = forecast.work();
    return costs.rank(forecast, moveAt, place(moves), fight.passes() == 1, fight.key(), out);
  }

  /** Notes the move at each place of the graph, and returns the place of the pass. */
  private int place(long moves) {
    int place = 0;
    for (long rest = moves; rest != 0; rest = withoutFirst(rest)) {
      moveAt[place++] = first(rest);
    }
    moveAt[place] = PASS;
    return place;
  }
}
