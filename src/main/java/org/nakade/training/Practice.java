package org.nakade.training;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;

/** Solves positions, and keeps a sample of what was proved along the way. */
final class Practice implements Recorder {
  /** Most positions get few nodes, so that the examples come from many; some get a great many. */
  private static final int[] NODES = {
    5_000, 5_000, 15_000, 15_000, 15_000, 50_000, 50_000, 200_000
  };

  /**
   * Small proofs are many and matter little, so the chance of keeping one grows up to this size. It
   * goes by what was expected, since going by what happened would teach false odds.
   */
  private static final float NODES_ALWAYS_KEPT = 10;

  private static final float EXPLORATION = 1.6f;

  private final Network network;
  private final RandomGenerator random;
  private final SearchSettings settings = SearchSettings.of(Algorithm.DFPN);
  private final Search search = settings.create();
  private final List<Example> examples = new ArrayList<>();

  Practice(Network network, RandomGenerator random) {
    this.network = network;
    this.random = random;
  }

  List<Example> run(Mutator mutator, long nodes) {
    for (long spent = 0; spent < nodes; ) {
      spent += 1 + solve(Drill.draw(mutator, random), nodes);
    }
    return examples;
  }

  @Override
  public float exploration() {
    return EXPLORATION;
  }

  @Override
  public boolean wants(float expected) {
    return random.nextFloat(NODES_ALWAYS_KEPT) < expected;
  }

  @Override
  public void record(Example example) {
    examples.add(example);
  }

  private long solve(Drill drill, long mostNodes) {
    LifeGame game = drill.setUp(network, settings.memoryBytes());
    game.recordTo(this);
    Budget budget = Budget.ofNodes(Math.min(mostNodes, NODES[random.nextInt(NODES.length)]));
    search.clear();
    search.solve(game, 0, 1, budget);
    return budget.nodes();
  }
}
