package org.nakade.tsumego.audit;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stones of a frame, played by flood fill. It is immutable, but all boards of one frame belong
 * to one thread. The region's points are its cells, numbered in reading order.
 */
public final class PlainBoard {
  public static final int NO_KO = -1;

  // What a cell holds. A diagram uses the same letters.
  public static final byte EMPTY = '.';
  public static final byte DEFENDER = 'X';
  public static final byte AT_STAKE = 'T';
  public static final byte ATTACKER = 'O';

  /** A stone of the attacker that is at stake in a race. */
  public static final byte RIVAL = 'R';

  /** An attacking stone that was played alone on an open end, and can never be captured. */
  public static final byte FROM_BEYOND = 'B';

  private final PlainRegion region;
  private final byte[] cells;
  private int ko = NO_KO;
  private int atStake;
  private long key;

  /** A frame as {@link PlainRegion} reads it, with the cell that may not be retaken at once. */
  public PlainBoard(List<String> diagram, int ko) {
    region = new PlainRegion(diagram);
    cells = new byte[region.size()];
    Arrays.fill(cells, EMPTY);
    for (int cell = 0; cell < cells.length; cell++) {
      put(cell, region.letter(cell));
    }
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == ATTACKER && comesFromBeyond(cell)) {
        put(cell, FROM_BEYOND);
      }
    }
    this.ko = ko;
  }

  private PlainBoard(PlainBoard before) {
    region = before.region;
    cells = before.cells.clone();
    atStake = before.atStake;
    key = before.key;
  }

  public int size() {
    return cells.length;
  }

  public byte at(int cell) {
    return cells[cell];
  }

  /** Whether a cell holds a stone of this side. */
  public boolean holds(int cell, boolean defender) {
    byte stone = cells[cell];
    return defender
        ? stone == DEFENDER || stone == AT_STAKE
        : stone == ATTACKER || stone == RIVAL || stone == FROM_BEYOND;
  }

  public PlainRegion region() {
    return region;
  }

  public int ko() {
    return ko;
  }

  /** How many stones at stake have never been captured. */
  public int atStake() {
    return atStake;
  }

  long key() {
    return key;
  }

  public PlainBoard pass() {
    return ko == NO_KO ? this : new PlainBoard(this);
  }

  /** The board after a move, ko or not; null if the cell is taken or the move is suicide. */
  public @Nullable PlainBoard play(int cell, boolean defender) {
    if (cells[cell] != EMPTY) {
      return null;
    }
    PlainBoard after = new PlainBoard(this);
    after.put(cell, defender ? DEFENDER : comesFromBeyond(cell) ? FROM_BEYOND : ATTACKER);
    int captured = 0;
    int lastCaptured = NO_KO;
    boolean isSurrounded = !after.isFixed(cell, defender);
    for (int next : region.neighbours(cell)) {
      isSurrounded &= holds(next, !defender);
      if (after.holds(next, !defender) && !after.breathes(next, !defender, region.newWalk())) {
        captured += after.remove(next, !defender);
        lastCaptured = next;
      }
    }
    after.ko = captured == 1 && isSurrounded ? lastCaptured : NO_KO;
    return captured > 0 || after.breathes(cell, defender, region.newWalk()) ? after : null;
  }

  /** The same board, on which the defender's stone on this cell is at stake. */
  PlainBoard staking(int cell) {
    PlainBoard staked = new PlainBoard(this);
    staked.put(cell, AT_STAKE);
    staked.ko = ko;
    return staked;
  }

  /** Whether a stone touches, or is, one that can never be captured. */
  public boolean isFixed(int cell, boolean defender) {
    return region.touchesFixedStone(cell, defender) || cells[cell] == FROM_BEYOND;
  }

  private boolean comesFromBeyond(int cell) {
    return region.isOpenEnd(cell)
        && Arrays.stream(region.neighbours(cell)).noneMatch(next -> holds(next, false));
  }

  private boolean breathes(int cell, boolean defender, int walk) {
    if (cells[cell] == EMPTY || (holds(cell, defender) && isFixed(cell, defender))) {
      return true;
    }
    if (holds(cell, defender) && region.visit(cell, walk)) {
      for (int next : region.neighbours(cell)) {
        if (breathes(next, defender, walk)) {
          return true;
        }
      }
    }
    return false;
  }

  private int remove(int cell, boolean defender) {
    int count = 1;
    put(cell, EMPTY);
    for (int next : region.neighbours(cell)) {
      count += holds(next, defender) ? remove(next, defender) : 0;
    }
    return count;
  }

  private void put(int cell, byte contents) {
    atStake += (contents == AT_STAKE ? 1 : 0) - (cells[cell] == AT_STAKE ? 1 : 0);
    key ^= scramble(cell << 8 | cells[cell]) ^ scramble(cell << 8 | contents);
    cells[cell] = contents;
  }

  /** A key's part for one fact. */
  static long scramble(long fact) {
    long bits = fact * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 32) * 0xD1342543DE82EF95L;
    return (bits ^ bits >>> 29) * 0xA0761D6478BD642FL;
  }
}
