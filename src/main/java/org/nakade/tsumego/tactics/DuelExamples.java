package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.game.GoGame.PASS;

import org.nakade.search.Game;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.game.Sightings;
import org.nakade.tsumego.game.WorkLog;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Roughly;

/** Describes the positions of a tactical search to a recorder. */
final class DuelExamples {
  private final Duel duel;
  private final DuelGraph graphs;
  private final Recorder recorder;
  private final Sightings sightings;
  private final WorkLog works = new WorkLog(14);

  DuelExamples(Duel duel, DuelGraph graphs, Recorder recorder) {
    this.duel = duel;
    this.graphs = graphs;
    this.recorder = recorder;
    sightings = new Sightings(recorder);
  }

  /** Takes in the present position, which the network has just judged. */
  void expect(PositionGraph graph, Forecast forecast) {
    sightings.meet(duel.key(), graph, Roughly.exp(forecast.work()), graphs.cells());
  }

  /** After a pass the mover can always win by passing, so its numbers say little. */
  void noteOpen(int bestMove, float ratio, long work) {
    if (duel.passes() == 0) {
      sightings.leave(duel.key(), bestMove, ratio, work);
    }
  }

  /** A win by a move that the network was not shown teaches it nothing. */
  void note(int winningMove, Zone zone, long work) {
    works.note(duel.key(), (float) work);
    Sightings.Sight sight = sightings.take(duel.key());
    if (sight == null || (duel.passes() != 0 && winningMove == PASS)) {
      return;
    }
    int answer = winningMove == Game.NO_MOVE ? Example.LOST : sight.placeOf(winningMove);
    if (answer == Example.UNSEEN) {
      return;
    }
    boolean[] inZone = new boolean[sight.graph().moves()];
    float[] afterMoves = new float[inZone.length + 1];
    for (int place = 0; place < inZone.length; place++) {
      int move = sight.moves()[place];
      inZone[place] = zone.has(move);
      afterMoves[place] = works.of(duel.keyAfter(move), inZone[place] ? 1 : 0);
    }
    afterMoves[inZone.length] = works.of(duel.keyAfter(PASS), 1);
    recorder.record(
        duel.key(), new Example(sight.graph(), answer, sight.expected(), afterMoves, inZone));
  }
}
