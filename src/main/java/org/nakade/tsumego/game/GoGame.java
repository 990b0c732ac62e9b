package org.nakade.tsumego.game;

import java.util.Arrays;
import java.util.List;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.ZonedGame;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.Prospect;

/**
 * A question about a fight, as a game whose value is 1 for a win and -1 for a loss. A move is a
 * cell, or {@link #PASS}.
 */
public interface GoGame extends ZonedGame {
  int PASS = Region.MAX_POINTS;

  /** Sets the question for the present position, and who moves in it. */
  void ask(Question question, boolean defenderMoves);

  /** Makes the present position the one to be solved, for which a search has to name a move. */
  void startHere();

  /** Hands solved positions to a recorder from now on. */
  void recordTo(Recorder recorder);

  Point point(int cell);

  /** The cell of a point of the board, or {@link #NO_MOVE} if play is not considered there. */
  int cell(Point point);

  boolean defenderMoves();

  /** A side's stones that can still be captured. */
  List<Point> looseStones(boolean defender);

  /** The cell on which only a threat lets the side to move retake, or {@link #NO_MOVE}. */
  int ko();

  /** Whether the side to move may play on a cell. */
  boolean isLegal(int cell);

  /** The legal moves on the board, the most natural first, but for retaking a ko at once. */
  int[] rankedMoves();

  /**
   * Guesses, for each of the moves just listed, the chance that it is the one that wins. Returns
   * the chance that any does.
   */
  float chances(int count, float[] out);

  /** How the present position looks to a player who will not read it out. */
  default Prospect prospect() {
    int[] moves = new int[maxMoves()];
    float[] chances = new float[moves(moves)];
    float chance = Math.min(1, chances(chances.length, chances));
    return new Prospect(Arrays.copyOf(moves, chances.length), chances, chance, 0, null);
  }

  /** What orders its moves. */
  Network network();

  @Override
  default int pass() {
    return PASS;
  }

  @Override
  default float slack() {
    return 1 + network().knob(Knob.SLACK);
  }

  @Override
  default float headway() {
    return 1 + network().knob(Knob.HEADWAY);
  }

  @Override
  default float weariness() {
    return network().knob(Knob.WEARINESS);
  }

  @Override
  default float passShare() {
    return network().knob(Knob.PASS_SHARE);
  }
}
