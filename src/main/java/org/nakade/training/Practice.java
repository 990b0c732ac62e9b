package org.nakade.training;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;

/** Solves positions, and keeps a sample of what was found along the way. */
final class Practice implements Recorder {
  private static final float EXPLORATION = 2.2f;

  /** One search may take this many times the nodes of the whole practice. */
  private static final int OVERRUN = 4;

  private final Network network;
  private final Material material;
  private final RandomGenerator random;
  private final SearchSettings settings = SearchSettings.of(Algorithm.DFPN);
  private final Search search = settings.create();
  private final List<Example> examples = new ArrayList<>();
  private final Map<Long, Example> ofThisSearch = new LinkedHashMap<>();

  Practice(Material material, Network network, RandomGenerator random) {
    this.material = material;
    this.network = network;
    this.random = random;
  }

  List<Example> run(int round, long nodes) {
    for (long spent = 0; spent < nodes; ) {
      spent += 1 + solve(Drill.draw(material, random), round, nodes * OVERRUN);
    }
    return examples;
  }

  @Override
  public float exploration() {
    return EXPLORATION;
  }

  @Override
  public boolean wants(float expected) {
    return random.nextFloat(material.nodesAlwaysKept()) < expected;
  }

  @Override
  public void record(long key, Example example) {
    ofThisSearch.put(key, example);
  }

  private long solve(Drill drill, int round, long mostNodes) {
    GoGame game = drill.setUp(network, settings.memoryBytes());
    game.recordTo(this);
    Budget budget = Budget.ofNodes(Math.min(mostNodes, material.nodesFor(round, random)));
    search.clear();
    search.solve(game, 0, 1, budget);
    examples.addAll(ofThisSearch.values());
    ofThisSearch.clear();
    return budget.nodes();
  }
}
