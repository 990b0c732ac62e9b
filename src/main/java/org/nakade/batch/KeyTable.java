package org.nakade.batch;

import java.util.Arrays;
import java.util.HexFormat;

/** A map from digests to offsets at about a quarter of a {@code HashMap}'s memory. */
public final class KeyTable {
  public static final long ABSENT = -1;

  private long[] keys = new long[16];
  private long[] values = absent(16);
  private int size;

  public long get(String digest) {
    return values[slot(HexFormat.fromHexDigitsToLong(digest))];
  }

  public void put(String digest, long value) {
    put(HexFormat.fromHexDigitsToLong(digest), value);
    if (size > keys.length / 4 * 3) {
      grow();
    }
  }

  private void put(long key, long value) {
    int slot = slot(key);
    size += values[slot] == ABSENT ? 1 : 0;
    keys[slot] = key;
    values[slot] = value;
  }

  private int slot(long key) {
    int slot = (int) key & keys.length - 1;
    while (values[slot] != ABSENT && keys[slot] != key) {
      slot = slot + 1 & keys.length - 1;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    long[] oldValues = values;
    keys = new long[2 * oldKeys.length];
    values = absent(keys.length);
    size = 0;
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldValues[i] != ABSENT) {
        put(oldKeys[i], oldValues[i]);
      }
    }
  }

  private static long[] absent(int length) {
    long[] values = new long[length];
    Arrays.fill(values, ABSENT);
    return values;
  }
}
