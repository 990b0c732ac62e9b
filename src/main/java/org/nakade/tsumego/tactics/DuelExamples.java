package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.game.GoGame.PASS;

import org.nakade.search.Game;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.game.WorkLog;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Roughly;

/** Describes the positions that a tactical search solves to a recorder. */
final class DuelExamples {
  private static final int FEWEST_OPEN_NODES = 12;

  /** Open positions are many and teach little each, so one in this many is shown. */
  private static final int OPEN_SAMPLE = 3;

  private final Duel duel;
  private final DuelGraph graphs;
  private final Evaluator evaluator;
  private final Recorder recorder;
  private final WorkLog works = new WorkLog(14);
  private final WorkLog openWorks = new WorkLog(12);

  DuelExamples(Duel duel, DuelGraph graphs, Network network, Recorder recorder) {
    this.duel = duel;
    this.graphs = graphs;
    this.recorder = recorder;
    evaluator = network.newEvaluator();
  }

  /** A position is shown again only when its work has doubled. */
  void noteOpen(long work) {
    if (duel.key() % OPEN_SAMPLE == 0
        && openWorks.noteIfDoubled(duel.key(), work, FEWEST_OPEN_NODES)) {
      PositionGraph graph = graphs.build();
      float expected = Roughly.exp(evaluator.evaluate(graph).work());
      recorder.record(Example.open(graph.copy(), expected, (float) work));
    }
  }

  /** A win by a move that the network was not shown teaches it nothing. */
  void note(int winningMove, Zone zone, long work) {
    works.note(duel.key(), (float) work);
    if (duel.passes() != 0 && winningMove == PASS) {
      return;
    }
    PositionGraph graph = graphs.build();
    float expected = Roughly.exp(evaluator.evaluate(graph).work());
    if (!recorder.wants(expected)) {
      return;
    }
    int[] cells = graphs.cells();
    boolean[] inZone = new boolean[graph.nodes() - 1];
    for (int node = 0; node < inZone.length; node++) {
      inZone[node] = zone.has(cells[node]);
    }
    int answer = Example.LOST;
    float[] afterMoves = new float[graph.moves() + 1];
    for (int node = 0; node <= graph.moves(); node++) {
      int move = node == graph.moves() ? PASS : cells[node];
      answer = move == winningMove ? node : answer;
      afterMoves[node] = works.of(duel.keyAfter(move), move == PASS || zone.has(move) ? 1 : 0);
    }
    if (winningMove == Game.NO_MOVE || answer != Example.LOST) {
      recorder.record(new Example(graph.copy(), answer, expected, afterMoves, inZone));
    }
  }
}
