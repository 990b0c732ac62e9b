package org.nakade.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A cache from whole 64-bit keys to one word each. It starts small, grows up to its limit, and then
 * keeps the entries whose low byte, their worth, is highest.
 */
final class PositionTable {
  /** What {@link #find} returns for an unknown key. No entry is stored as this. */
  static final long MISSING = 0;

  static final int WORTH_BITS = 8;
  static final int MAX_WORTH = (1 << WORTH_BITS) - 1;

  private static final int BUCKET_WORDS = 4;
  private static final int FIRST_WORDS = 1 << 12;
  private static final int MOST_WORDS = 1 << 30;
  private static final int GROWTH = 4;

  /** With the array's header, this puts the buckets of a large table within cache lines. */
  private static final int PADDING = 2;

  /** Wiping an array that was used before is cheaper than faulting in the pages of a new one. */
  private final Map<Integer, long[]> arraysBySize = new HashMap<>();

  private final int maxWords;
  private long[] words;
  private int mask;
  private int filled;

  PositionTable(long memoryBytes) {
    // The smaller sizes together take a third as much as the largest.
    long fitting = Long.highestOneBit(memoryBytes / Long.BYTES / GROWTH * (GROWTH - 1));
    maxWords = (int) Math.max(BUCKET_WORDS, Math.min(MOST_WORDS, fitting));
    words = emptyArray(firstWords());
  }

  void clear() {
    if (filled > 0) {
      words = emptyArray(firstWords());
    }
  }

  long find(long key) {
    long[] slots = words;
    int at = bucket(key);
    return (slots[at] == key ? slots[at + 1] : MISSING)
        | (slots[at + 2] == key ? slots[at + 3] : MISSING);
  }

  void store(long key, long entry) {
    put(key, entry);
    int size = words.length - PADDING;
    if (filled > size / 6 && size < maxWords) {
      long[] small = words;
      words = emptyArray(size * GROWTH);
      for (int at = PADDING; at < small.length; at += 2) {
        if (small[at + 1] != MISSING) {
          put(small[at], small[at + 1]);
        }
      }
    }
  }

  private void put(long key, long entry) {
    long[] slots = words;
    int at = bucket(key);
    if (slots[at] != key
        && (slots[at + 2] == key || (slots[at + 3] & MAX_WORTH) < (slots[at + 1] & MAX_WORTH))) {
      at += 2;
    }
    filled += slots[at + 1] == MISSING ? 1 : 0;
    slots[at] = key;
    slots[at + 1] = entry;
  }

  private int bucket(long key) {
    return ((int) key * BUCKET_WORDS & mask) + PADDING;
  }

  /** A size from which whole steps of growth end at the limit. */
  private int firstWords() {
    int size = maxWords;
    while (size > FIRST_WORDS) {
      size /= GROWTH;
    }
    return size;
  }

  private long[] emptyArray(int size) {
    mask = size - 1;
    filled = 0;
    long[] array = arraysBySize.get(size);
    if (array == null) {
      array = new long[size + PADDING];
      arraysBySize.put(size, array);
    } else {
      Arrays.fill(array, MISSING);
    }
    return array;
  }
}
