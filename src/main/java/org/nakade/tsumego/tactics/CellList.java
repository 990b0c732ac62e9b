package org.nakade.tsumego.tactics;

import java.util.Arrays;

/** A set of cells that is emptied in no time, and lists them in the order of their coming. */
final class CellList {
  private final int[] rounds = new int[WholeBoard.CELLS];
  private final int[] cells = new int[WholeBoard.CELLS];
  private int round = 1;
  private int size;

  CellList clear() {
    if (++round == 0) {
      Arrays.fill(rounds, round++);
    }
    size = 0;
    return this;
  }

  /** Returns whether it is new. */
  boolean add(int cell) {
    if (rounds[cell] == round) {
      return false;
    }
    rounds[cell] = round;
    cells[size++] = cell;
    return true;
  }

  boolean has(int cell) {
    return rounds[cell] == round;
  }

  int size() {
    return size;
  }

  int get(int index) {
    return cells[index];
  }

  int[] toArray() {
    return Arrays.copyOf(cells, size);
  }
}
