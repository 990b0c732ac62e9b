package org.nakade.tsumego.tactics;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.tactics.WholeBoard.ATTACKER;
import static org.nakade.tsumego.tactics.WholeBoard.DEFENDER;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.answer.StakeKind;

/**
 * The prover hunts one or more chains, which are safe once they have enough liberties. In a race it
 * has a chain of its own to lose. The first capture then decides, unless it can be answered by the
 * other capture at once.
 */
final class Hunt implements Finish {
  private static final int MOST_MISSING = 5;

  private final Duel duel;
  private final WholeBoard board;
  private final boolean isRace;
  private final boolean needsAll;
  private final int[] enough;

  /** {@code enough} is the number of liberties that saves each chain. */
  Hunt(Duel duel, Tactic tactic, int[] enough) {
    this.duel = duel;
    this.board = duel.board;
    this.isRace = tactic.kind() == StakeKind.RACE;
    this.needsAll = tactic.needsAll();
    this.enough = enough;
  }

  /** Whether the prover wins by capturing this chain, which is still there, and no other. */
  boolean decides(int stake) {
    int others = (1 << duel.stakes()) - 1 & ~(1 << stake);
    return isHunted(stake) && duel.lost() == (needsAll ? others : 0);
  }

  /** A liberty on which the hunted side, if it is to move, wins at once; or else no move. */
  int escape() {
    int hunted = isRace ? 1 - duel.prover() : 0;
    if (duel.mover() == duel.prover() || duel.lost() != 0 || (!isRace && duel.stakes() > 1)) {
      return NO_MOVE;
    }
    for (int liberty : duel.chain(hunted).liberties) {
      if (board.libertiesAfter(duel.mover(), liberty, enough[hunted]) >= enough[hunted]) {
        return liberty;
      }
    }
    return NO_MOVE;
  }

  /** The prover's own chain in a race in which nothing has been captured; else null. */
  @Nullable Chain hostage() {
    return isRace ? duel.chain(duel.prover()) : null;
  }

  @Override
  public int winner() {
    int hunter = duel.prover();
    if (isRace && duel.lost() != 0) {
      int left = duel.isLost(DEFENDER) ? ATTACKER : DEFENDER;
      if (duel.isLost(left)) {
        return 1 - duel.mover();
      }
      return duel.chain(left).liberties.length > 1 ? left : NOBODY;
    }
    if (needsAll ? Integer.bitCount(duel.lost()) == duel.stakes() : duel.lost() != 0) {
      return hunter;
    }
    boolean anySafe = false;
    boolean allSafe = true;
    for (int i = 0; i < duel.stakes(); i++) {
      anySafe |= isHunted(i) && isSafe(i);
      allSafe &= !isHunted(i) || isSafe(i);
    }
    return (needsAll ? anySafe : allSafe) ? 1 - hunter : NOBODY;
  }

  @Override
  public void explainWin(int winner, Zone zone) {
    if (isRace && duel.lost() != 0) {
      if (!duel.isLost(winner)) {
        zone.keep(duel.chain(winner), 2);
      }
      return;
    }
    for (int i = 0; i < duel.stakes() && winner != duel.prover(); i++) {
      if (isHunted(i) && isSafe(i)) {
        zone.keep(duel.chain(i), enough[i]);
        zone.pin(Zone.AIM);
      }
    }
  }

  @Override
  public void deny(int side, Zone zone) {
    if (isRace && duel.lost() != 0) {
      if (!duel.isLost(side)) {
        zone.pinAround(duel.chain(side).stones, board);
      }
      return;
    }
    int weakest = -1;
    for (int i = 0; i < duel.stakes() && side != duel.prover(); i++) {
      if (isHunted(i) && needsAll) {
        zone.pinAround(duel.chain(i).stones, board);
      } else if (isHunted(i) && !isSafe(i)) {
        weakest = weakest < 0 || unpinned(i, zone) < unpinned(weakest, zone) ? i : weakest;
      }
    }
    if (weakest >= 0) {
      zone.pinAround(duel.chain(weakest).stones, board);
    }
  }

  @Override
  public long signature() {
    long signature = isRace ? duel.prover() : 0;
    for (int i = 0; i < duel.stakes(); i++) {
      if (isHunted(i)) {
        signature += duel.chain(i).key;
        for (int liberty : duel.chain(i).liberties) {
          signature += WholeBoard.keyOf(liberty, EMPTY);
        }
      }
    }
    return signature;
  }

  @Override
  public void seed(Surroundings near) {
    for (int i = 0; i < duel.stakes(); i++) {
      if (!duel.isLost(i)) {
        near.startAt(duel.chain(i));
      }
    }
  }

  @Override
  public int hintForTurn() {
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < duel.stakes(); i++) {
      fewest = isHunted(i) ? Math.min(fewest, duel.chain(i).liberties.length) : fewest;
    }
    Chain own = duel.lost() == 0 ? hostage() : null;
    if (own != null) {
      return 1 + Math.max(0, Math.min(HINTS - 2, own.liberties.length - fewest + HINTS / 2));
    }
    return isRace ? 0 : Math.min(HINTS / 2 - 1, fewest) + (duel.stakes() > 1 ? HINTS / 2 : 0);
  }

  /** How many liberties a hunted chain would still lack after extending here. */
  @Override
  public int hintForPoint(int cell) {
    for (int i = 0; i < duel.stakes(); i++) {
      if (isHunted(i) && duel.chain(i).hasLiberty(cell)) {
        int after = board.libertiesAfter(1 - duel.prover(), cell, enough[i]);
        int gain = after > duel.chain(i).liberties.length ? MOST_MISSING + 1 : 0;
        return 1 + gain + Math.min(MOST_MISSING, enough[i] - after);
      }
    }
    return 0;
  }

  @Override
  public int hintForChain(Chain chain) {
    for (int i = 0; i < duel.stakes(); i++) {
      if (isHunted(i) && duel.chain(i).name() == chain.name()) {
        return 1 + Math.max(0, Math.min(MOST_MISSING, enough[i] - chain.liberties.length));
      }
    }
    return 0;
  }

  /** In a race, each side's chain has the number of that side. */
  private boolean isHunted(int stake) {
    return !duel.isLost(stake) && !(isRace && stake == duel.prover());
  }

  private boolean isSafe(int stake) {
    return duel.chain(stake).liberties.length >= enough[stake];
  }

  private int unpinned(int stake, Zone zone) {
    int count = 0;
    for (int liberty : duel.chain(stake).liberties) {
      count += zone.has(liberty) ? 0 : 1;
    }
    return count;
  }
}
