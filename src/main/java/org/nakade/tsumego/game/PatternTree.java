package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.bit;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.withoutFirst;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;

/**
 * Finds the patterns that a position matches. A pattern says of each point that it is empty, the
 * defender's, the attacker's, or anything; it is two sets, the points that must not be the
 * attacker's and those that must not be the defender's.
 *
 * <p>Each fork of the tree looks at one point and has a branch for each of those four. A look-up
 * follows the one that fits and the one for anything, unless the position lacks something that all
 * the patterns of that branch ask for. It goes level by level, so that its cache misses overlap.
 */
@AnyWidth
final class PatternTree {
  /** With its share of forks and half-filled leaves, and while the arrays grow. */
  static final int BYTES_PER_PATTERN = 160;

  private static final int LEAF_SIZE = 32;
  private static final int SIZE_BITS = 6;
  private static final int SIZE_MASK = (1 << SIZE_BITS) - 1;
  private static final int BRANCHES = 4;
  private static final int FORK_INTS = 1 + BRANCHES;
  private static final int ANYTHING = 0;
  private static final int ROOT = 0;

  /** What a branch asks for: no attacker, no defender, and a stone of either. */
  private static final int DEMANDS = 3;

  /** For each fork: its point, then its links. A link to a leaf is minus its number and size. */
  private int[] forks = new int[FORK_INTS * 16];

  /** For each link, the points on which all its patterns make each demand. */
  private long[] demands = Cells.array(forks.length * DEMANDS);

  private long[] shapes = Cells.array(LEAF_SIZE * 2 * 16);
  private int[] ids = new int[LEAF_SIZE * 16];
  private int[] visits = new int[64];
  private int forkInts = FORK_INTS;
  private int leaves = 1;

  /** The id of a pattern that fits these stones and that {@code accepts} takes, or -1. */
  int find(long defenders, long attackers, long empty, IntPredicate accepts) {
    int[] queue = visits;
    queue[0] = forks[ROOT];
    int leavesFound = 0;
    for (int next = 0, end = 1; next < end; next++) {
      int link = queue[next];
      if (link > 0) {
        if (end + 2 > queue.length) {
          queue = Arrays.copyOf(queue, queue.length * 2);
          visits = queue;
        }
        int fitting = link + 1 + branch(forks[link], ~attackers, ~defenders);
        queue[end] = forks[fitting];
        end += mayMatch(fitting, defenders, attackers, empty);
        queue[end] = forks[link + 1 + ANYTHING];
        end += mayMatch(link + 1 + ANYTHING, defenders, attackers, empty);
      } else {
        queue[leavesFound++] = -link;
      }
    }
    for (int found = 0; found < leavesFound; found++) {
      int first = (queue[found] >> SIZE_BITS) * LEAF_SIZE;
      for (int i = first + (queue[found] & SIZE_MASK) - 1; i >= first; i--) {
        long noAttacker = shapes[2 * i];
        long noDefender = shapes[2 * i + 1];
        long wrong = noAttacker & attackers | noDefender & defenders;
        if ((wrong | (noAttacker ^ noDefender) & empty) == 0 && accepts.test(ids[i])) {
          return ids[i];
        }
      }
    }
    return -1;
  }

  /** Adds a pattern, unless a whole leaf has its very shape already. */
  void add(long noAttacker, long noDefender, int id) {
    int slot = ROOT;
    while (true) {
      int link = forks[slot];
      if (link > 0) {
        relax(slot, noAttacker, noDefender);
        slot = link + 1 + branch(forks[link], noAttacker, noDefender);
      } else if ((-link & SIZE_MASK) < LEAF_SIZE) {
        append(slot, noAttacker, noDefender, id);
        return;
      } else if (!split(slot)) {
        return;
      }
    }
  }

  /** 1 if the position meets a link's demands, else 0. An unused link demands the impossible. */
  private int mayMatch(int slot, long defenders, long attackers, long empty) {
    int at = slot * DEMANDS;
    long unmet = demands[at] & attackers | demands[at + 1] & defenders | demands[at + 2] & empty;
    return Cells.isEmptyAsBit(unmet);
  }

  /** Drops those of a link's demands that a new pattern under it does not make. */
  private void relax(int slot, long noAttacker, long noDefender) {
    int at = slot * DEMANDS;
    demands[at] &= noAttacker;
    demands[at + 1] &= noDefender;
    demands[at + 2] &= noAttacker ^ noDefender;
  }

  private static int branch(int cell, long noAttacker, long noDefender) {
    return bit(noAttacker, cell) | bit(noDefender, cell) << 1;
  }

  private int branchOf(int cell, int i) {
    return branch(cell, shapes[2 * i], shapes[2 * i + 1]);
  }

  /** Replaces a full leaf by a fork, unless its patterns have the same shape. */
  private boolean split(int slot) {
    int leaf = -forks[slot] >> SIZE_BITS;
    int first = leaf * LEAF_SIZE;
    int cell = mostTellingPoint(first);
    if (cell < 0) {
      return false;
    }
    if (forkInts + FORK_INTS > forks.length) {
      forks = Arrays.copyOf(forks, forks.length * 2);
      demands = Arrays.copyOf(demands, demands.length * 2);
    }
    int fork = forkInts;
    forkInts += FORK_INTS;
    Arrays.fill(demands, fork * DEMANDS, forkInts * DEMANDS, ~NONE);
    forks[slot] = fork;
    forks[fork] = cell;
    forks[fork + 1 + branchOf(cell, first)] = -(leaf << SIZE_BITS);
    for (int i = first; i < first + LEAF_SIZE; i++) {
      append(fork + 1 + branchOf(cell, i), shapes[2 * i], shapes[2 * i + 1], ids[i]);
    }
    return true;
  }

  /** The point that leaves a look-up the fewest patterns to try, or -1 if none parts them. */
  private int mostTellingPoint(int first) {
    long varying = NONE;
    for (int at = 2 * first + 2; at < 2 * (first + LEAF_SIZE); at++) {
      varying |= shapes[at] ^ shapes[at - 2];
    }
    int best = -1;
    int leastCost = Integer.MAX_VALUE;
    for (long rest = varying; rest != 0; rest = withoutFirst(rest)) {
      int cell = first(rest);
      int counts = 0;
      for (int i = first; i < first + LEAF_SIZE; i++) {
        counts += 1 << branchOf(cell, i) * Byte.SIZE;
      }
      int cost = (counts & 0xFF) * LEAF_SIZE * 2;
      for (counts >>>= Byte.SIZE; counts != 0; counts >>>= Byte.SIZE) {
        cost += (counts & 0xFF) * (counts & 0xFF);
      }
      if (cost < leastCost) {
        leastCost = cost;
        best = cell;
      }
    }
    return best;
  }

  /** Puts a pattern in the leaf that a slot links to, which is made if need be. */
  private void append(int slot, long noAttacker, long noDefender, int id) {
    if (forks[slot] == 0) {
      if (leaves * LEAF_SIZE == ids.length) {
        ids = Arrays.copyOf(ids, ids.length * 2);
        shapes = Arrays.copyOf(shapes, shapes.length * 2);
      }
      forks[slot] = -(leaves++ << SIZE_BITS);
    }
    relax(slot, noAttacker, noDefender);
    int link = -forks[slot]--;
    int i = (link >> SIZE_BITS) * LEAF_SIZE + (link & SIZE_MASK);
    shapes[2 * i] = noAttacker;
    shapes[2 * i + 1] = noDefender;
    ids[i] = id;
  }
}
