package org.nakade.tsumego.network;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a position looks to a player who will not read it out.
 *
 * @param moves all of them, the pass included
 * @param liking for each move, how much it deserves a look; only the ratios count
 * @param chance that the side to move wins
 * @param nodes about how many a proof would take; 0 if that is not known
 * @param graph the position with the same order of moves, if a network can learn from it
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared.
public record Prospect(
    int[] moves, float[] liking, float chance, float nodes, @Nullable PositionGraph graph) {

  /** For a position that needs no more looking at. */
  public static Prospect settled(boolean moverWins) {
    return new Prospect(new int[0], new float[0], moverWins ? 1 : 0, 0, null);
  }

  /** The places of at most so many moves, the best liked first. */
  public List<Integer> likeliest(int count) {
    return IntStream.range(0, moves.length)
        .boxed()
        .sorted(Comparator.comparingDouble(place -> -liking[place]))
        .limit(count)
        .toList();
  }

  /** The same in much less memory. */
  public Prospect withoutGraph() {
    return new Prospect(moves, liking, chance, nodes, null);
  }
}
