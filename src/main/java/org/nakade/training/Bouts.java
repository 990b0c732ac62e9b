package org.nakade.training;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.guess.Sparring;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.proof.GameProver;

/** Draws fights that look too large for a short search, and has them played out by guesses. */
final class Bouts {
  private static final int FEWEST_NODES = 200;

  /** About what drawing one costs. A weak network may find that none looks large. */
  private static final int NODES_FOR_A_DRAW = 100;

  private Bouts() {}

  static List<Example> lessons(
      Material material, Network network, RandomGenerator random, long nodes) {
    SearchSettings settings = SearchSettings.of(Algorithm.DFPN);
    Search search = settings.create();
    List<Example> examples = new ArrayList<>();
    Budget budget = Budget.ofNodes(Budget.ANY_NODES);
    while (budget.nodes() < nodes) {
      GoGame game =
          Drill.on(material.drawAnySize(random), random).setUp(network, settings.memoryBytes());
      search.clear();
      budget.charge(NODES_FOR_A_DRAW);
      if (game.prospect().nodes() > FEWEST_NODES) {
        examples.addAll(Sparring.lessons(new GameProver(game, search), random, budget));
      }
    }
    return examples;
  }
}
