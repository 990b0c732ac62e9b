package org.nakade.tsumego.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Roughly;

/**
 * The positions that a recorder wants, as the network first saw them. Later their trail would give
 * the answer away.
 *
 * <p>A search mostly solves the positions that turn out as the network expected, and leaves those
 * that do not. So those that it leaves can be recorded too, with what it has found out about them.
 */
public final class Sightings {
  /** With fewer nodes, the search knows no more than the network. */
  private static final int FEWEST_OPEN_NODES = 4;

  // The logarithm of the odds of a win, from that of the search's ratio. Fitted by solving a sample
  // of open positions to the end.
  private static final float TRUST = 0.55f;
  private static final float MOVERS_EDGE = 0.4f;

  private final Recorder recorder;
  private final Map<Long, Sight> sights = new HashMap<>();

  /**
   * One such position.
   *
   * @param expected the nodes that the network expected it to take
   * @param moves the graph's moves in their order, and then the pass
   */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  public record Sight(PositionGraph graph, float expected, int[] moves) {
    /** The number of a move, or {@link Example#UNSEEN} if the network was not shown it. */
    public int placeOf(int move) {
      for (int place = 0; place < moves.length; place++) {
        if (moves[place] == move) {
          return place;
        }
      }
      return Example.UNSEEN;
    }
  }

  public Sightings(Recorder recorder) {
    this.recorder = recorder;
  }

  /** Takes in a position that the network has just judged, and the move at each of its places. */
  public void meet(long key, PositionGraph graph, float expected, int[] moveAt) {
    if (recorder.wants(expected) && !sights.containsKey(key)) {
      sights.put(key, new Sight(graph.copy(), expected, Arrays.copyOf(moveAt, graph.moves() + 1)));
    }
  }

  /** For a position that is solved; null if it is not wanted. */
  public @Nullable Sight take(long key) {
    return sights.remove(key);
  }

  /** Records how an unsolved position looks by now. The ratio is a loss's cost to a win's. */
  public void leave(long key, int bestMove, float ratio, long work) {
    Sight sight = work < FEWEST_OPEN_NODES ? null : sights.get(key);
    if (sight != null) {
      float chance = 1 / (1 + Roughly.exp(-TRUST * Roughly.log(ratio) - MOVERS_EDGE));
      recorder.record(
          key,
          Example.open(sight.graph, sight.placeOf(bestMove), chance, sight.expected, (float) work));
    }
  }
}
