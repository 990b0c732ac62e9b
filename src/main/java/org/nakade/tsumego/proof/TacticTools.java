package org.nakade.tsumego.proof;

import org.nakade.go.Position;
import org.nakade.search.Algorithm;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.tactics.Patience;
import org.nakade.tsumego.tactics.Tactic;
import org.nakade.tsumego.tactics.TacticGame;
import org.nakade.tsumego.tactics.ZoneStore;

/** What all the tactics of one problem share: the table, their zones and a network at work. */
final class TacticTools implements Network {
  private final Search search;
  private final ZoneStore zones;
  private final Network network;
  private final Evaluator evaluator;

  /** Only df-pn follows zones, without which no move on the whole board could be left out. */
  TacticTools(SearchSettings settings, Search usual, Network network) {
    long share = settings.memoryBytes() / 4;
    search =
        settings.algorithm() == Algorithm.DFPN
            ? usual
            : new SearchSettings(Algorithm.DFPN, share, settings.depth(), 1).create();
    zones = new ZoneStore(share);
    this.network = network;
    evaluator = network.newEvaluator();
  }

  TacticProver prover(Position start, Tactic tactic, Margin margin) {
    Patience patience = TacticPath.patienceOf(margin);
    return new TacticProver(
        new TacticGame(start, tactic, patience, Shortcut.ALL, this, zones), search);
  }

  @Override
  public Evaluator newEvaluator() {
    return evaluator;
  }

  @Override
  public float knob(Knob knob) {
    return network.knob(knob);
  }
}
