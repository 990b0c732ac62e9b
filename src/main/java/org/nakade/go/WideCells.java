package org.nakade.go;

import java.util.Arrays;
import java.util.BitSet;

/** What {@link Cells} offers, for sets of two words. */
public record WideCells(long low, long high) {
  public static final int BITS = 2 * Long.SIZE;
  public static final WideCells NONE = new WideCells(0, 0);

  public static WideCells only(int cell) {
    return cell < Long.SIZE ? new WideCells(1L << cell, 0) : new WideCells(0, 1L << cell);
  }

  public static WideCells from(BitSet cells) {
    long[] words = Arrays.copyOf(cells.toLongArray(), 2);
    return new WideCells(words[0], words[1]);
  }

  public static WideCells[] array(int length) {
    WideCells[] sets = new WideCells[length];
    Arrays.fill(sets, NONE);
    return sets;
  }

  public static boolean has(WideCells set, int cell) {
    return bit(set, cell) != 0;
  }

  public static int bit(WideCells set, int cell) {
    return Cells.bit(cell < Long.SIZE ? set.low : set.high, cell);
  }

  public static int isEmptyAsBit(WideCells set) {
    return Cells.isEmptyAsBit(set.low | set.high);
  }

  public static int count(WideCells set) {
    return Cells.count(set.low) + Cells.count(set.high);
  }

  public static int first(WideCells set) {
    return set.low != 0 ? Cells.first(set.low) : Long.SIZE + Cells.first(set.high);
  }

  public static WideCells withoutFirst(WideCells set) {
    return new WideCells(
        Cells.withoutFirst(set.low), set.low != 0 ? set.high : Cells.withoutFirst(set.high));
  }

  public static WideCells lowest(WideCells set) {
    return new WideCells(Cells.lowest(set.low), set.low != 0 ? 0 : Cells.lowest(set.high));
  }

  public static WideCells highest(WideCells set) {
    return new WideCells(set.high != 0 ? 0 : Cells.highest(set.low), Cells.highest(set.high));
  }

  public static WideCells below(int cell) {
    long part = Cells.below(cell);
    return cell < Long.SIZE ? new WideCells(part, 0) : new WideCells(-1, part);
  }

  /** The high word is scrambled first, so that no likely change in the low one cancels it. */
  public static long digest(WideCells set) {
    long mixed = (set.high ^ set.high >>> 32) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    return set.low ^ mixed ^ mixed >>> 32;
  }

  public static WideCells lookUp(WideCells[] table, WideCells set) {
    long low = 0;
    long high = 0;
    for (int word = 0; word < 2; word++) {
      int page = word * Long.BYTES << Byte.SIZE;
      for (long rest = word == 0 ? set.low : set.high; rest != 0; rest >>>= Byte.SIZE) {
        WideCells entry = table[page + (int) (rest & 0xFF)];
        low |= entry.low;
        high |= entry.high;
        page += 1 << Byte.SIZE;
      }
    }
    return new WideCells(low, high);
  }
}
