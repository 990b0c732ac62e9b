package org.nakade.tsumego.tactics;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;
import static org.nakade.tsumego.network.PositionGraph.TRAIL_ROWS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a tactical search has just seen: the last two moves, and what won in the line beside. */
final class DuelTrail {
  /** By the steps across and down from a move, how near to it a point is. */
  private static final int[][] NEARNESS = {{0, 1, 3}, {1, 2, 4}, {3, 4, 0}};

  private static final int NEARNESSES = 5;
  private static final int ZONE_ROWS = TRAIL_ROWS + NEARNESSES * NEARNESSES * 3;
  private static final int CHAIN_ROWS = ZONE_ROWS + 3 * NEARNESSES;
  private static final int TURN_ROWS = CHAIN_ROWS + 3 * 3 * 2;
  private static final int PLIES = WholeBoard.MAX_MOVES + 1;

  private final Duel duel;
  private final WholeBoard board;

  // By ply: the key of the position before it, and what last won there.
  private final long[] parents = new long[PLIES];
  private final int[] killers = new int[PLIES];
  private final @Nullable Zone[] siblingZones = new Zone[PLIES];

  DuelTrail(Duel duel) {
    this.duel = duel;
    board = duel.board;
    Arrays.fill(killers, NO_MOVE);
  }

  /** Is told before each move. */
  void leave() {
    int next = board.played() + 1;
    if (parents[next] != duel.key()) {
      parents[next] = duel.key();
      siblingZones[next] = null;
    }
  }

  /** The side to move has won here. */
  void noteWin(int move, Zone zone) {
    killers[board.played()] = move;
    siblingZones[board.played()] = zone;
  }

  int rowOfMove(int cell) {
    int nearness = nearness(cell, 1) * NEARNESSES + nearness(cell, 2);
    int killer = killers[board.played()] != cell ? 0 : Math.min(2, 1 + side(cell));
    return TRAIL_ROWS + nearness * 3 + killer;
  }

  int rowOfPlace(int cell) {
    return ZONE_ROWS + side(cell) * NEARNESSES + nearness(cell, 1);
  }

  int rowOfChain(Chain chain) {
    int last = board.moveBefore(1);
    int contact = 0;
    for (int i = 0; i < chain.stones.length && last != PASS; i++) {
      int stone = chain.stones[i];
      contact = Math.max(contact, stone == last ? 2 : nearness(stone, 1) == 1 ? 1 : 0);
    }
    return CHAIN_ROWS + (contact * 3 + side(chain.name())) * 2 + (chain.side ^ duel.mover());
  }

  int rowOfTurn() {
    int last = board.moveBefore(1);
    return TURN_ROWS + (last == PASS ? 0 : 1 + side(last));
  }

  /** 0 without a zone, 1 outside it and 2 inside. */
  private int side(int cell) {
    Zone zone = siblingZones[board.played()];
    return zone == null ? 0 : zone.has(cell) ? 2 : 1;
  }

  private int nearness(int cell, int plies) {
    int move = board.moveBefore(plies);
    int across = Math.abs(board.column(cell) - board.column(move));
    int down = Math.abs(board.row(cell) - board.row(move));
    return move == PASS || across > 2 || down > 2 ? 0 : NEARNESS[across][down];
  }
}
