package org.nakade.tsumego.game;

import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.has;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.FightZones.EVERYWHERE;
import static org.nakade.tsumego.game.LifeGame.PASS;

import org.nakade.go.AnyWidth;
import org.nakade.go.Word;
import org.nakade.search.Game;
import org.nakade.tsumego.network.Example;

/** Describes the positions of a search to a recorder. */
@AnyWidth
final class ExampleMaker {
  private final Game game;
  private final Fight fight;
  private final GraphBuilder graphs;
  private final Recorder recorder;
  private final WorkLog works = new WorkLog(16);
  private final Sightings sightings;

  ExampleMaker(Game game, Fight fight, Trail trail, Recorder recorder) {
    this.game = game;
    this.fight = fight;
    this.recorder = recorder;
    graphs = new GraphBuilder(fight, trail);
    sightings = new Sightings(recorder);
  }

  /** Takes in the present position, which has just been put in order. */
  void expect(MoveOrder order) {
    order.showTo(sightings);
  }

  /** Takes in the result of the present position. */
  void note(int winningMove, long zone, @Word long work) {
    works.note(game.key(), (float) work);
    Sightings.Sight sight = sightings.take(game.key());
    if (sight == null || (fight.passes() != 0 && winningMove == PASS)) {
      return;
    }
    long moves = fight.legalMoves();
    graphs.build(moves);
    int answer = winningMove == NO_MOVE ? Example.LOST : sight.placeOf(winningMove);
    boolean[] inZone = zone == EVERYWHERE ? new boolean[0] : graphs.nodesIn(zone);
    recorder.record(
        game.key(),
        new Example(sight.graph(), answer, sight.expected(), workOf(moves, zone), inZone));
  }

  /** A move of the zone that left no trace was settled at once. */
  private float[] workOf(long moves, long zone) {
    float[] work = new float[count(moves) + 1];
    int at = 0;
    for (long rest = moves; rest != 0; rest = withoutFirst(rest)) {
      work[at++] = workAfter(first(rest), has(zone, first(rest)) ? 1 : 0);
    }
    work[at] = workAfter(PASS, 1);
    return work;
  }

  private float workAfter(int move, float otherwise) {
    return works.of(game.keyAfter(move), otherwise);
  }
}
