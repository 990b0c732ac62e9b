package org.nakade.tsumego.game;

/** The work that the positions which were met lately took, by key. */
public final class WorkLog {
  private final long[] keys;
  private final float[] works;

  public WorkLog(int bitsOfSlots) {
    keys = new long[1 << bitsOfSlots];
    works = new float[keys.length];
  }

  public void note(long key, float work) {
    keys[slot(key)] = key;
    works[slot(key)] = work;
  }

  public float of(long key, float otherwise) {
    return keys[slot(key)] == key ? works[slot(key)] : otherwise;
  }

  private int slot(long key) {
    return (int) key & keys.length - 1;
  }
}
