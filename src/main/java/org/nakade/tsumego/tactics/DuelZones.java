package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.game.GoGame.PASS;

import org.nakade.search.Game;

/**
 * Carries a zone back over one move. Each method is called on the position before the move, and
 * adds what makes the move do the same in every position that matches.
 */
final class DuelZones {
  private final Duel duel;
  private final WholeBoard board;
  private final Finish finish;
  private final CellList seen = new CellList();

  DuelZones(Duel duel, Finish finish) {
    this.duel = duel;
    this.board = duel.board;
    this.finish = finish;
  }

  /** The move must be legal, capture the same, and capture no more in the zone. */
  void beforeWinningMove(int move, Zone zone) {
    int winner = duel.mover();
    if (move != PASS) {
      int[] captured = board.captures(winner, move);
      if (duel.mayReprieve(captured)) {
        withCapturer(move, zone);
      }
      if (captured.length > 0) {
        pinCapture(move, captured, zone);
      }
      if (move == board.ko()) {
        zone.pin(Zone.THREATS);
      }
      if (zone.has(move)) {
        spare(1 - winner, move, zone);
      }
    }
    complete(winner, zone);
  }

  /** The loser's move matters only if it changes the zone. */
  void beforeLosingMove(int move, Zone zone) {
    pinStakes(zone);
    if (move != PASS) {
      int[] captured = board.captures(duel.mover(), move);
      if (zone.touches(captured) || move == board.ko()) {
        pinCapture(move, captured, zone);
      }
    }
  }

  /** Adds why the loser may not play on an empty cell. */
  void withIllegalMove(int cell, Zone zone) {
    if (cell == board.ko()) {
      zone.pin(Zone.THREATS);
      return;
    }
    zone.pinAround(new int[] {cell}, board);
    for (int step : board.steps) {
      if (board.at(cell + step) == duel.mover()) {
        zone.pinAround(board.chain(cell + step).stones, board);
      }
    }
    spare(1 - duel.mover(), cell, zone);
  }

  /** Adds that the loser has not won yet, and that the winner's stones in the zone breathe. */
  void complete(int winner, Zone zone) {
    finish.deny(1 - winner, zone);
    close(winner, zone);
  }

  void close(int winner, Zone zone) {
    pinStakes(zone);
    seen.clear();
    for (int cell = nextPinned(zone, 0); cell >= 0; cell = nextPinned(zone, cell + 1)) {
      if (board.at(cell) == winner && seen.add(board.chain(cell).name())) {
        zone.keep(board.chain(cell), 1);
      }
    }
  }

  /** Adds why the stone that a move captures has a reprieve, or has none. */
  private void withCapturer(int move, Zone zone) {
    duel.play(move);
    if (duel.reprieve() == Game.NO_MOVE) {
      zone.keep(board.chain(move), 2);
    } else {
      zone.pinAround(board.chain(move).stones, board);
    }
    duel.undo();
  }

  private void pinStakes(Zone zone) {
    if (duel.reprieve() != Game.NO_MOVE) {
      zone.pin(duel.reprieve());
    }
    for (int i = 0; i < duel.stakes(); i++) {
      if (!duel.isLost(i)) {
        zone.pin(duel.stake(i));
      }
    }
  }

  /** The captured cells were empty in the zone, so they leave its needs. */
  private void pinCapture(int move, int[] captured, Zone zone) {
    zone.pin(move);
    zone.pinAround(captured, board);
    if (captured.length == 1) {
      // Whether it is a ko.
      zone.pinAround(new int[] {move}, board);
    }
    zone.simplify();
  }

  /** Adds why a move captures no other stones of one side in the zone than it does now. */
  private void spare(int side, int move, Zone zone) {
    seen.clear();
    for (int cell = nextPinned(zone, 0); cell >= 0; cell = nextPinned(zone, cell + 1)) {
      if (board.at(cell) == side && seen.add(board.chain(cell).name())) {
        Chain chain = board.chain(cell);
        if (!chain.hasLiberty(move)) {
          zone.keep(chain, 1);
        } else if (chain.liberties.length > 1) {
          zone.keep(chain, 2);
        }
      }
    }
  }

  private static int nextPinned(Zone zone, int from) {
    return zone.pinned.nextSetBit(from);
  }
}
