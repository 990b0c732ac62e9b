package org.nakade.tsumego.network;

/**
 * A solved position to learn from.
 *
 * @param defenderMoves which side's network it is for
 * @param input the network's input
 * @param answer the index of the winning move; the number of moves for a pass; -1 for a loss
 * @param work the nodes that the proof took
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are kept, and none is compared.
public record Example(boolean defenderMoves, short[] input, int answer, long work) {
  public int moves() {
    return (input.length - Shape.POSITION_FACTS) / Shape.INPUTS_PER_MOVE;
  }
}
