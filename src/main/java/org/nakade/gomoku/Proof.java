package org.nakade.gomoku;

import java.util.List;

/**
 * What was proved for the side to move.
 *
 * @param means what the winner needs
 * @param line cells, from a move that reaches the outcome; for a win or a loss it goes on to the
 *     five unless the budget ran out
 */
public record Proof(Outcome outcome, Means means, List<Integer> line) {
  /** The result of best play. */
  public enum Outcome {
    WIN,
    DRAW,
    LOSS
  }
}
