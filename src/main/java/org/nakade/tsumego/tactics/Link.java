package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.WholeBoard.ATTACKER;
import static org.nakade.tsumego.tactics.WholeBoard.DEFENDER;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * The defender wins by joining two chains solidly within their corridor, with liberties to spare.
 * The attacker wins by capturing either, or by closing the corridor with safe stones.
 */
final class Link implements Finish {
  /** With fewer, the joined stones might be captured together. */
  static final int JOINED_LIBERTIES = 3;

  /** The liberties of an end with more are no part of the fight. */
  private static final int WEAK_END = 3;

  private static final int MOST_DETOUR = 3;

  private final Duel duel;
  private final WholeBoard board;
  private final Corridor corridor;
  private final CellList reached = new CellList();
  private final CellList blockers = new CellList();
  private final int[] cameFrom = new int[WholeBoard.CELLS];
  private final int[] fromOne = new int[WholeBoard.CELLS];
  private final int[] fromOther = new int[WholeBoard.CELLS];
  private final IntPredicate isOwn;
  private final IntPredicate isOpen;

  Link(Duel duel, Corridor corridor) {
    this.duel = duel;
    this.board = duel.board;
    this.corridor = corridor;
    isOwn = cell -> board.at(cell) == DEFENDER;
    isOpen = cell -> !corridor.isBlocked(cell);
  }

  @Override
  public int winner() {
    if (duel.lost() != 0) {
      return ATTACKER;
    } else if (isJoined()) {
      return duel.chain(0).liberties.length >= JOINED_LIBERTIES ? DEFENDER : NOBODY;
    }
    return leadsAcross(0, isOpen) ? NOBODY : ATTACKER;
  }

  @Override
  public void explainWin(int winner, Zone zone) {
    if (winner == DEFENDER) {
      zone.keep(duel.chain(0), JOINED_LIBERTIES);
    } else if (duel.lost() == 0) {
      leadsAcross(0, isOpen);
      blockers.clear();
      forEachBeside(blockers::add);
      leadsAcross(1, cell -> !blockers.has(cell));
      forEachBeside(cell -> zone.keep(board.chain(cell), corridor.safeLiberties()));
    }
  }

  @Override
  public void deny(int side, Zone zone) {
    if (duel.lost() != 0) {
      return;
    } else if (side == ATTACKER) {
      pinOpenWay(zone);
    } else if (isJoined()) {
      zone.pinAround(duel.chain(0).stones, board);
    } else if (leadsAcross(0, cell -> isOwn.test(cell) || !zone.has(cell))) {
      int end = newPoints(0, zone) <= newPoints(1, zone) ? 0 : 1;
      leadsAcross(end, isOwn);
      forEachBeside(zone::pin);
    }
  }

  @Override
  public long signature() {
    return duel.chain(0).key + duel.chain(1).key;
  }

  @Override
  public void seed(Surroundings near) {
    corridor.measure(duel.stake(0), fromOne);
    corridor.measure(duel.stake(1), fromOther);
    for (int end = 0; end < 2; end++) {
      if (duel.chain(end).liberties.length <= WEAK_END) {
        near.startAt(duel.chain(end));
      }
    }
    for (int cell : corridor.cells()) {
      if (board.at(cell) != DEFENDER && detour(cell) <= MOST_DETOUR) {
        near.startAt(cell, detour(cell));
      }
    }
  }

  @Override
  public int hintForTurn() {
    return Math.min(HINTS - 1, fromOne[duel.stake(1)]);
  }

  /** How far off the shortest way it lies, and how long that is. */
  @Override
  public int hintForPoint(int cell) {
    if (!corridor.has(cell) || fromOne[cell] == Corridor.FAR) {
      return 0;
    }
    int length = Math.max(1, Math.min(3, fromOne[duel.stake(1)]));
    return 1 + Math.min(MOST_DETOUR, detour(cell)) + (length - 1) * (MOST_DETOUR + 1);
  }

  @Override
  public int hintForChain(Chain chain) {
    for (int stone : chain.stones) {
      if (corridor.has(stone)) {
        int missing = Math.min(4, corridor.safeLiberties() - chain.liberties.length);
        return missing <= 0 && chain.side == ATTACKER
            ? 1
            : 2 + Math.min(2, detour(stone)) * 4 + Math.max(1, missing) - 1;
      }
    }
    return 0;
  }

  private int detour(int cell) {
    return Math.max(0, corridor.through(cell, fromOne, fromOther) - fromOne[duel.stake(1)]);
  }

  private boolean isJoined() {
    return duel.chain(0).name() == duel.chain(1).name() && leadsAcross(0, isOwn);
  }

  /** The zone mostly has such a way already. */
  private void pinOpenWay(Zone zone) {
    if (!leadsAcross(0, cell -> zone.has(cell) && isOpen.test(cell))
        && !leadsAcross(0, cell -> (zone.has(cell) || isOwn.test(cell)) && isOpen.test(cell))) {
      leadsAcross(0, isOpen);
    }
    for (int cell = duel.stake(1); cell != duel.stake(0); cell = cameFrom[cell]) {
      zone.pin(cell);
      if (board.at(cell) == ATTACKER) {
        zone.pinAround(board.chain(cell).stones, board);
      }
    }
  }

  /** How many more empty points it takes to show that one end is not joined to the other. */
  private int newPoints(int end, Zone zone) {
    leadsAcross(end, isOwn);
    blockers.clear();
    forEachBeside(
        cell -> {
          if (board.at(cell) == EMPTY && !zone.has(cell)) {
            blockers.add(cell);
          }
        });
    return blockers.size();
  }

  /** Walks the corridor from one end. If it does not get across, it has reached all that it can. */
  private boolean leadsAcross(int end, IntPredicate mayEnter) {
    reached.clear().add(duel.stake(end));
    for (int i = 0; i < reached.size(); i++) {
      for (int step : board.steps) {
        int next = reached.get(i) + step;
        if (corridor.has(next) && !reached.has(next) && mayEnter.test(next)) {
          reached.add(next);
          cameFrom[next] = reached.get(i);
          if (next == duel.stake(1 - end)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Visits the cells of the corridor that stopped the last walk. */
  private void forEachBeside(IntConsumer action) {
    for (int i = 0; i < reached.size(); i++) {
      for (int step : board.steps) {
        int next = reached.get(i) + step;
        if (corridor.has(next) && !reached.has(next)) {
          action.accept(next);
        }
      }
    }
  }
}
