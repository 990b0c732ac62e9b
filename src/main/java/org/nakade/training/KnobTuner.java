package org.nakade.training;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.TowerNetwork;

/**
 * Tunes a network's knobs by simultaneous perturbation. Each question is solved twice, with all
 * knobs turned a little at random and then the opposite way, and they move towards the cheaper.
 * Cost is counted and not timed, so the result is the same on any machine.
 */
final class KnobTuner {
  private static final List<Knob> KNOBS = List.of(Knob.values());
  private static final SearchSettings SETTINGS = SearchSettings.of(Algorithm.DFPN);
  private static final int TRIALS_PER_STEP = 16;
  private static final int MOST_NODES = 60_000;

  /** Smaller proofs are quick whatever the knobs, and count for less. */
  private static final double EASY_NODES = 3_000;

  /** A knob moves by this share of its turn where that made a trial e times cheaper. */
  private static final double PACE = 0.06;

  // What the network's work costs, in nodes.
  private static final double NODES_PER_FORECAST = 1.3;
  private static final double MULTIPLICATIONS_PER_NODE = 80_000;

  private final Material material;

  /** For each knob, the logarithm of the factor that a trial found better. */
  private record Trial(List<Double> gains, long nodes) {}

  KnobTuner(Material material) {
    this.material = material;
  }

  TowerNetwork tune(TowerNetwork start, long nodes, SplittableRandom random) {
    TowerNetwork network = start;
    for (long spent = 0; spent < nodes; ) {
      TowerNetwork present = network;
      for (Trial trial :
          Stream.generate(random::split).limit(TRIALS_PER_STEP).toList().parallelStream()
              .map(own -> trial(present, own))
              .toList()) {
        network = turned(network, trial.gains(), PACE);
        spent += trial.nodes();
      }
    }
    return network;
  }

  private Trial trial(TowerNetwork network, SplittableRandom random) {
    Drill drill = Drill.on(material.draw(random), random).withoutOpening();
    List<Double> turns =
        KNOBS.stream()
            .map(knob -> (double) (random.nextBoolean() ? knob.turn() : -knob.turn()))
            .toList();
    Meter up = new Meter(turned(network, turns, 1), drill, MOST_NODES);
    if (up.nodes == MOST_NODES && random.nextBoolean()) {
      return new Trial(turns.stream().map(turn -> 0.0).toList(), up.nodes);
    }
    Meter down = new Meter(turned(network, turns, -1), drill, MOST_NODES);
    int unfinished = (up.nodes == MOST_NODES ? 1 : 0) + (down.nodes == MOST_NODES ? 1 : 0);
    // Half of the trials that start unfinished were dropped, so the others count twice.
    double weight = unfinished == 2 ? 0 : up.nodes == MOST_NODES ? 2 : 1;
    double gain = weight * StrictMath.log((down.cost() + EASY_NODES) / (up.cost() + EASY_NODES));
    return new Trial(turns.stream().map(turn -> turn * gain).toList(), up.nodes + down.nodes);
  }

  private static TowerNetwork turned(TowerNetwork network, List<Double> turns, double share) {
    TowerNetwork turned = network;
    for (Knob knob : KNOBS) {
      double factor = StrictMath.exp(share * turns.get(knob.ordinal()));
      turned = turned.with(knob, (float) (network.knob(knob) * factor));
    }
    return turned;
  }

  /** Solves a drill with a network, and counts what that costs. */
  private static final class Meter implements Network {
    private final Network network;
    private final long nodes;
    private double forecasting;

    Meter(Network network, Drill drill, int mostNodes) {
      this.network = network;
      Budget budget = Budget.ofNodes(mostNodes);
      SETTINGS.create().solve(drill.setUp(this, SETTINGS.memoryBytes()), 0, 1, budget);
      nodes = budget.nodes();
    }

    /** A search that did not finish is taken to be some way from its end. */
    double cost() {
      return (nodes + forecasting) * (nodes == MOST_NODES ? 1.3 : 1);
    }

    @Override
    public Evaluator newEvaluator() {
      Evaluator evaluator = network.newEvaluator();
      return graph -> {
        Forecast forecast = evaluator.evaluate(graph);
        forecasting += NODES_PER_FORECAST + forecast.effort() / MULTIPLICATIONS_PER_NODE;
        return forecast;
      };
    }

    @Override
    public float knob(Knob knob) {
      return network.knob(knob);
    }
  }
}
