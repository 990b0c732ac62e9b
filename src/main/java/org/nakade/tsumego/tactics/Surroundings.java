package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.WholeBoard.EDGE;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import java.util.Arrays;
import org.nakade.go.Region;

/**
 * The points and chains near a fight, the nearest first. A chain with few liberties brings its own
 * surroundings close. Their moves are listed first, and the others only when a zone calls for them.
 */
final class Surroundings {
  static final int LEVELS = 7;

  private static final int STEP_TO_POINT = 3;
  private static final int STEP_TO_CHAIN = 1;

  /** By liberties, the steps from a chain to all that touches it. */
  private static final int[] STEPS_FROM_CHAIN = {0, 0, 1, 3, 5};

  /** By the liberties of the weakest chain at stake, the last level. */
  private static final int[] REACH = {0, 3, 6, 6, 4};

  /** A further level is begun only while there are fewer nodes than this. */
  private static final int ENOUGH_NODES = 34;

  private final WholeBoard board;
  private final CellList[] waiting = new CellList[LEVELS];
  private final CellList nodes = new CellList();
  private final CellList focus = new CellList();
  private final int[] levels = new int[WholeBoard.CELLS];
  private int fewest;
  private int most;

  Surroundings(WholeBoard board) {
    this.board = board;
    Arrays.setAll(waiting, level -> new CellList());
  }

  /** Each node is an empty cell, or the name of a chain. */
  CellList find(Finish finish) {
    for (CellList cells : waiting) {
      cells.clear();
    }
    nodes.clear();
    focus.clear();
    fewest = Integer.MAX_VALUE;
    most = 0;
    finish.seed(this);
    int reach = REACH[Math.min(REACH.length - 1, fewest)];
    for (int level = 0; level <= reach && nodes.size() < ENOUGH_NODES; level++) {
      for (int i = 0; i < waiting[level].size() && nodes.size() < Region.MAX_POINTS; i++) {
        int cell = waiting[level].get(i);
        if (nodes.add(cell)) {
          levels[cell] = level;
          spread(cell, level);
        }
      }
    }
    return nodes;
  }

  int level(int node) {
    return levels[node];
  }

  void startAt(Chain chain) {
    focus.add(chain.name());
    fewest = Math.min(fewest, chain.liberties.length);
    most = Math.max(most, chain.liberties.length);
    waiting[0].add(chain.name());
  }

  void startAt(int cell, int level) {
    if (level < LEVELS && board.at(cell) != EDGE) {
      waiting[level].add(board.hasStone(cell) ? board.chain(cell).name() : cell);
    }
  }

  private void spread(int cell, int level) {
    if (board.at(cell) == EMPTY) {
      for (int step : board.steps) {
        startAt(cell + step, level + (board.hasStone(cell + step) ? STEP_TO_CHAIN : STEP_TO_POINT));
      }
      return;
    }
    Chain chain = board.chain(cell);
    int next = level + (focus.has(cell) ? 0 : stepsFrom(chain));
    for (int i = 0; i < chain.stones.length && next < LEVELS; i++) {
      for (int step : board.steps) {
        if (board.at(chain.stones[i] + step) != chain.side) {
          startAt(chain.stones[i] + step, next);
        }
      }
    }
  }

  /** However many liberties it has, a chain matters if the one at stake could outlast it. */
  private int stepsFrom(Chain chain) {
    int liberties = chain.liberties.length;
    int steps = liberties < STEPS_FROM_CHAIN.length ? STEPS_FROM_CHAIN[liberties] : LEVELS;
    return liberties <= most + 1 ? Math.min(STEP_TO_POINT, steps) : steps;
  }
}
