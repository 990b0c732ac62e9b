package org.nakade.search;

/**
 * The transposition table of df-pn. It starts small, grows up to its limit, and then keeps the
 * entries that cost most.
 *
 * <p>An entry is two words: a head and a payload. The head is stored mixed with the payload, so an
 * entry torn between threads matches no key and no lock is needed.
 *
 * <pre>
 * head     63 ........ 8 | 7 .. 2 | 1 0      the key's low bits choose the bucket
 *               key        work    state
 * </pre>
 */
final class ProofTable {
  static final int MISSING = 0;
  static final int OPEN = 1;
  static final int WON = 2;
  static final int LOST = 3;

  private static final int WORK_SHIFT = 2;
  private static final int STATE_MASK = (1 << WORK_SHIFT) - 1;
  private static final int KEY_SHIFT = WORK_SHIFT + 6;
  private static final int MAX_WORK = (1 << (KEY_SHIFT - WORK_SHIFT)) - 1;
  private static final int BUCKET_WORDS = 8;
  private static final int FIRST_WORDS = BUCKET_WORDS << (KEY_SHIFT + 2);
  private static final int MOST_WORDS = 1 << 30;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final int maxWords;
  private long[] words;
  private int filled;

  /** What a look-up found. Each thread has its own. */
  static final class Entry {
    long payload;
    private int workCode;

    long work() {
      return (2L + (workCode & 1) << (workCode >> 1)) >> 1;
    }
  }

  ProofTable(long memoryBytes) {
    // While the table grows, its last size is still there beside it.
    long fitting = Long.highestOneBit(memoryBytes / Long.BYTES * 2 / 3);
    maxWords = (int) Math.max(BUCKET_WORDS << KEY_SHIFT, Math.min(MOST_WORDS, fitting));
    words = new long[Math.min(FIRST_WORDS, maxWords)];
  }

  long mostBytes() {
    return (long) maxWords * Long.BYTES;
  }

  void clear() {
    if (filled > 0) {
      words = new long[Math.min(FIRST_WORDS, maxWords)];
      filled = 0;
    }
  }

  /** Returns the state stored for {@code key}, and unless that is missing fills {@code into}. */
  int find(long key, Entry into) {
    long[] slots = words;
    int first = bucket(key, slots);
    for (int at = first; at < first + BUCKET_WORDS; at += 2) {
      long payload = slots[at + 1];
      long head = slots[at] ^ payload * MIX;
      if ((head ^ key) >>> KEY_SHIFT == 0) {
        into.payload = payload;
        into.workCode = workCode(head);
        return (int) head & STATE_MASK;
      }
      if (head == 0) {
        break;
      }
    }
    return MISSING;
  }

  /** Reads the buckets of several keys in one go, so that their cache misses overlap. */
  void prefetch(long[] keys, int count, Entry scratch) {
    long[] slots = words;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[bucket(keys[i], slots)];
    }
    scratch.payload = sum;
  }

  void store(long key, int state, long payload, long work) {
    long head = key >>> KEY_SHIFT << KEY_SHIFT | encode(work) << WORK_SHIFT | state;
    long[] slots = words;
    int first = bucket(key, slots);
    int victim = first;
    int leastWork = Integer.MAX_VALUE;
    for (int at = first; at < first + BUCKET_WORDS; at += 2) {
      long old = slots[at] ^ slots[at + 1] * MIX;
      if (old == 0) {
        filled++;
        victim = at;
        break;
      }
      if ((old ^ key) >>> KEY_SHIFT == 0) {
        if (state == OPEN && (old & STATE_MASK) != OPEN) {
          return;
        }
        victim = at;
        break;
      }
      if (workCode(old) < leastWork) {
        leastWork = workCode(old);
        victim = at;
      }
    }
    slots[victim] = head ^ payload * MIX;
    slots[victim + 1] = payload;
    if (filled > slots.length / 6 && slots.length < maxWords) {
      grow(slots);
    }
  }

  /** Writes that other threads make meanwhile are lost, which costs time and nothing else. */
  private synchronized void grow(long[] small) {
    if (small != words) {
      return;
    }
    long[] large = new long[small.length * 2];
    for (int from = 0; from < small.length; from += 2) {
      long payload = small[from + 1];
      long head = small[from] ^ payload * MIX;
      long lowBits = from / BUCKET_WORDS & (1 << KEY_SHIFT) - 1;
      int first = bucket(head >>> KEY_SHIFT << KEY_SHIFT | lowBits, large);
      for (int at = first; head != 0 && at < first + BUCKET_WORDS; at += 2) {
        if (large[at] == 0) {
          large[at] = head ^ payload * MIX;
          large[at + 1] = payload;
          break;
        }
      }
    }
    words = large;
  }

  private static int bucket(long key, long[] slots) {
    return (int) key * BUCKET_WORDS & slots.length - 1;
  }

  private static int workCode(long head) {
    return (int) head >> WORK_SHIFT & MAX_WORK;
  }

  /** Two steps to a doubling. */
  private static long encode(long work) {
    int log = Long.SIZE - 1 - Long.numberOfLeadingZeros(work | 1);
    return Math.min(MAX_WORK, 2L * log + (work << 1 >> log & 1));
  }
}
