package org.nakade.training;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.search.Search;
import org.nakade.search.SearchResult;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Prospect;

/** Solves positions, and keeps a sample of what was found along the way. */
final class Practice implements Recorder {
  private static final float EXPLORATION = 2.2f;

  /** One search may take this many times the nodes of the whole practice. */
  private static final int OVERRUN = 4;

  // One in so many of the wins that took fewer than these nodes is solved again, for this many
  // moves. Each gets this many times the nodes of the win.
  private static final int CONTEST_IN = 2;
  private static final int MOST_CONTESTED_NODES = 3_000;
  private static final int CONTESTANTS = 3;
  private static final int CONTEST_PATIENCE = 2;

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

  void solve(int round, long nodes) {
    for (long spent = 0; spent < nodes; ) {
      spent += 1 + solve(Drill.on(material.draw(random), random), round, nodes * OVERRUN);
    }
  }

  List<Example> examples() {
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
    Budget budget = Budget.ofNodes(Math.min(mostNodes, material.nodesFor(round, random)));
    SearchResult result = record(game, budget);
    boolean isSampled = random.nextInt(CONTEST_IN) == 0 && budget.nodes() < MOST_CONTESTED_NODES;
    return isSampled && result.lower() > 0 && result.move() != Game.NO_MOVE
        ? budget.nodes() + contest(drill, budget.nodes())
        : budget.nodes();
  }

  /**
   * Solves each of the likeliest moves afresh. Each that wins is a lesson with the size of its
   * proof, so that the smallest comes to be liked best.
   */
  private long contest(Drill drill, long nodesToWin) {
    Prospect start = drill.setUp(network, settings.memoryBytes()).prospect();
    PositionGraph graph = start.graph();
    if (graph == null) {
      return 0;
    }
    long spent = 0;
    for (int place : start.likeliest(CONTESTANTS)) {
      GoGame game = drill.setUp(network, settings.memoryBytes());
      game.play(start.moves()[place]);
      game.startHere();
      Budget budget = Budget.ofNodes(CONTEST_PATIENCE * nodesToWin);
      if (record(game, budget).upper() <= 0) {
        float[] work = new float[start.moves().length];
        work[place] = (float) budget.nodes();
        examples.add(new Example(graph, place, start.nodes(), work, new boolean[0]));
      }
      spent += budget.nodes();
    }
    return spent;
  }

  private SearchResult record(GoGame game, Budget budget) {
    game.recordTo(this);
    search.clear();
    SearchResult result = search.solve(game, 0, 1, budget);
    examples.addAll(ofThisSearch.values());
    ofThisSearch.clear();
    return result;
  }
}
