package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import java.util.Arrays;

/**
 * Wins a hunt by counting. The hunted chain can gain no liberty, the hunter can fill all but the
 * last without an approach move, and every chain round it outlasts the filling.
 */
final class LibertyCount {
  private final Duel duel;
  private final WholeBoard board;
  private final Hunt hunt;
  private final CellList fence = new CellList();
  private int prey;

  LibertyCount(Duel duel, Hunt hunt) {
    this.duel = duel;
    this.board = duel.board;
    this.hunt = hunt;
  }

  boolean proverWins() {
    for (prey = 0; prey < duel.stakes(); prey++) {
      if (hunt.decides(prey) && isOutlasted(duel.chain(prey))) {
        return true;
      }
    }
    return false;
  }

  /** Adds why, straight after {@link #proverWins} has said so. */
  void explain(Zone zone) {
    Chain chain = duel.chain(prey);
    zone.pinAround(chain.stones, board);
    if (movesLeft(chain) > 0) {
      zone.pinAround(chain.liberties, board);
    }
    for (int i = 0; i < fence.size(); i++) {
      Chain wall = board.chain(fence.get(i));
      zone.pin(wall.stones);
      zone.require(outside(wall, chain), needed(wall, chain));
    }
  }

  private boolean isOutlasted(Chain chain) {
    fence.clear();
    // A single stone might have a reprieve.
    if (chain.stones.length == 1
        || chain.hasLiberty(board.ko())
        || (movesLeft(chain) > 0 && !isFencedIn(chain))) {
      return false;
    }
    Chain hostage = hunt.hostage();
    if (hostage != null) {
      fence.add(hostage.name());
    }
    for (int i = 0; i < fence.size(); i++) {
      Chain wall = board.chain(fence.get(i));
      if (outside(wall, chain).length < needed(wall, chain)) {
        return false;
      }
    }
    return true;
  }

  /** Also lists the chains round it and round its liberties. */
  private boolean isFencedIn(Chain chain) {
    int unreached = 0;
    for (int liberty : chain.liberties) {
      boolean isReached = false;
      for (int step : board.steps) {
        int next = liberty + step;
        int held = board.at(next);
        if (held == EMPTY
            ? !chain.hasLiberty(next)
            : held == chain.side && board.chain(next).name() != chain.name()) {
          return false;
        } else if (held == 1 - chain.side) {
          fence.add(board.chain(next).name());
          isReached = true;
        }
      }
      unreached += isReached ? 0 : 1;
    }
    for (int stone : chain.stones) {
      for (int step : board.steps) {
        if (board.at(stone + step) == 1 - chain.side) {
          fence.add(board.chain(stone + step).name());
        }
      }
    }
    return unreached <= 1;
  }

  /** How often the hunted side moves before the capture. */
  private int movesLeft(Chain chain) {
    return chain.liberties.length - (duel.mover() == chain.side ? 0 : 1);
  }

  /** The hunter's own chain in a race must not end in atari. */
  private int needed(Chain wall, Chain chain) {
    Chain hostage = hunt.hostage();
    return movesLeft(chain) + (hostage != null && hostage.name() == wall.name() ? 2 : 1);
  }

  private static int[] outside(Chain wall, Chain chain) {
    int[] left = new int[wall.liberties.length];
    int count = 0;
    for (int liberty : wall.liberties) {
      left[count] = liberty;
      count += chain.hasLiberty(liberty) ? 0 : 1;
    }
    return Arrays.copyOf(left, count);
  }
}
