package org.nakade.tsumego.game;

import static org.nakade.search.ZonedGame.NO_CELLS;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.Arrays;
import org.nakade.go.Board;

/**
 * Solved positions, cut down to their zones, for finding one that the present position matches.
 *
 * <p>They sit in a tree. Each fork looks at one point and has four branches: the point is empty,
 * the defender's, the attacker's, or outside the zone. A look-up follows the one that fits and the
 * last.
 */
final class ZonePatterns {
  private static final int LEAF_SIZE = 8;
  private static final int SHAPE_WORDS = 3;
  private static final int DETAIL_WORDS = 3;
  private static final int FORK_INTS = 5;
  private static final int OUTSIDE = 3;
  private static final int BYTES_PER_LEAF =
      LEAF_SIZE * (SHAPE_WORDS + DETAIL_WORDS) * Long.BYTES + (FORK_INTS + 1) * Integer.BYTES;

  private final Fight fight;
  private final Board board;
  private final long maxLeaves;

  /** For each fork: its point, then a link for each branch. Links to leaves are negative. */
  private int[] forks = new int[FORK_INTS * 16];

  /** For each pattern: the zone, and the defender's and attacker's stones in it. */
  private long[] shapes = new long[LEAF_SIZE * SHAPE_WORDS * 16];

  /** For each pattern: the safe stones in its zone, the target, and threats, prover and winner. */
  private long[] details = new long[LEAF_SIZE * DETAIL_WORDS * 16];

  private int[] leafSizes = new int[16];
  private final int[] pending = new int[Long.SIZE * 2];
  private int forkInts = FORK_INTS;
  private int leaves = 1;
  private int found;

  ZonePatterns(Fight fight, long memoryBytes) {
    this.fight = fight;
    this.board = fight.board();
    // Growing arrays need room for the old and the new.
    this.maxLeaves = Math.min(memoryBytes / 3 / BYTES_PER_LEAF, 1 << 22);
  }

  /** Whether some pattern settles the position; its winner and zone can then be asked for. */
  boolean find() {
    long defenders = board.stones(DEFENDER);
    long attackers = board.stones(ATTACKER);
    int count = 0;
    int link = forks[fight.mover()];
    while (true) {
      while (link > 0) {
        int cell = forks[link];
        int fitting =
            forks[link + 1 + (int) (defenders >>> cell & 1 | (attackers >>> cell & 1) << 1)];
        pending[count] = forks[link + 1 + OUTSIDE];
        count += pending[count] != 0 ? 1 : 0;
        link = fitting;
      }
      int first = -link * LEAF_SIZE;
      for (int i = first, end = first + leafSizes[-link]; i < end; i++) {
        int at = i * SHAPE_WORDS;
        long different = defenders ^ shapes[at + 1] | attackers ^ shapes[at + 2];
        if ((different & shapes[at]) == 0 && applies(i)) {
          found = i;
          return true;
        }
      }
      if (count == 0) {
        return false;
      }
      link = pending[--count];
    }
  }

  /** Whether one more pattern, with the split that it may cause, might not fit. */
  private boolean isFull() {
    return leaves + OUTSIDE + 1 >= maxLeaves;
  }

  private void clear() {
    Arrays.fill(forks, 0, forkInts, 0);
    Arrays.fill(leafSizes, 0, leaves, 0);
    forkInts = FORK_INTS;
    leaves = 1;
  }

  int foundWinner() {
    return (int) details[found * DETAIL_WORDS + 2] & 1;
  }

  long foundZone() {
    return shapes[found * SHAPE_WORDS];
  }

  /** Remembers the present position. When memory runs out, all is forgotten first. */
  void add(int winner, long zone) {
    if (isFull()) {
      clear();
    }
    long defenders = board.stones(DEFENDER) & zone;
    long attackers = board.stones(ATTACKER) & zone;
    int slot = fight.mover();
    while (!isFull()) {
      int link = forks[slot];
      if (link > 0) {
        slot = link + 1 + branch(forks[link], zone, defenders, attackers);
      } else if (link < 0 && leafSizes[-link] == LEAF_SIZE) {
        if (!split(slot)) {
          return;
        }
      } else {
        int i = append(slot);
        shapes[i * SHAPE_WORDS] = zone;
        shapes[i * SHAPE_WORDS + 1] = defenders;
        shapes[i * SHAPE_WORDS + 2] = attackers;
        details[i * DETAIL_WORDS] = board.safe() & zone;
        details[i * DETAIL_WORDS + 1] = fight.target();
        details[i * DETAIL_WORDS + 2] = (long) fight.threats() << 2 | fight.prover() << 1 | winner;
        return;
      }
    }
  }

  /** More stones at stake, and more threats, can only help the defender. */
  private boolean applies(int i) {
    long zone = shapes[i * SHAPE_WORDS];
    long target = details[i * DETAIL_WORDS + 1];
    int winner = (int) details[i * DETAIL_WORDS + 2] & 1;
    long extraThreats = fight.threats() - (details[i * DETAIL_WORDS + 2] >> 2);
    long prover = details[i * DETAIL_WORDS + 2] >> 1 & 1;
    boolean asEasy =
        (winner == DEFENDER ? extraThreats >= 0 : extraThreats <= 0)
            && (prover == winner || fight.prover() != winner);
    long missing = winner == DEFENDER ? target & zone & ~fight.target() : fight.target() & ~target;
    return missing == 0
        && (asEasy || (zone & NO_CELLS) == 0)
        && (details[i * DETAIL_WORDS] & ~board.safe()) == 0
        && (winner == fight.mover() ? (board.ko() & zone) == 0 : fight.passes() == 0);
  }

  private static int branch(int cell, long zone, long defenders, long attackers) {
    return (zone >>> cell & 1) == 0
        ? OUTSIDE
        : (int) (defenders >>> cell & 1 | (attackers >>> cell & 1) << 1);
  }

  private int branchOf(int cell, int i) {
    int at = i * SHAPE_WORDS;
    return branch(cell, shapes[at], shapes[at + 1], shapes[at + 2]);
  }

  /** Replaces a full leaf by a fork, unless its patterns have the same shape. */
  private boolean split(int slot) {
    int leaf = -forks[slot];
    int cell = mostTellingPoint(leaf * LEAF_SIZE);
    if (cell < 0) {
      return false;
    }
    if (forkInts + FORK_INTS > forks.length) {
      forks = Arrays.copyOf(forks, forks.length * 2);
    }
    int fork = forkInts;
    forkInts += FORK_INTS;
    forks[slot] = fork;
    forks[fork] = cell;
    forks[fork + 1 + branchOf(cell, leaf * LEAF_SIZE)] = -leaf;
    leafSizes[leaf] = 0;
    for (int from = leaf * LEAF_SIZE; from < (leaf + 1) * LEAF_SIZE; from++) {
      int to = append(fork + 1 + branchOf(cell, from));
      System.arraycopy(shapes, from * SHAPE_WORDS, shapes, to * SHAPE_WORDS, SHAPE_WORDS);
      System.arraycopy(details, from * DETAIL_WORDS, details, to * DETAIL_WORDS, DETAIL_WORDS);
    }
    return true;
  }

  /** The point that leaves a look-up the fewest patterns to try, or -1 if none parts them. */
  private int mostTellingPoint(int first) {
    long varying = 0;
    for (int at = first * SHAPE_WORDS + SHAPE_WORDS; at < (first + LEAF_SIZE) * SHAPE_WORDS; at++) {
      varying |= shapes[at] ^ shapes[at - SHAPE_WORDS];
    }
    int best = -1;
    int leastCost = Integer.MAX_VALUE;
    for (long rest = varying & ~NO_CELLS; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      int counts = 0;
      for (int i = first; i < first + LEAF_SIZE; i++) {
        counts += 1 << branchOf(cell, i) * Byte.SIZE;
      }
      int cost = (counts >>> OUTSIDE * Byte.SIZE) * LEAF_SIZE * 2;
      for (int branch = 0; branch < OUTSIDE; branch++) {
        int count = counts >>> branch * Byte.SIZE & 0xFF;
        cost += count * count;
      }
      if (cost < leastCost) {
        leastCost = cost;
        best = cell;
      }
    }
    return best;
  }

  /** The next free place in the leaf that a slot links to, which is made if need be. */
  private int append(int slot) {
    if (forks[slot] == 0) {
      if (leaves == leafSizes.length) {
        leafSizes = Arrays.copyOf(leafSizes, leaves * 2);
        shapes = Arrays.copyOf(shapes, shapes.length * 2);
        details = Arrays.copyOf(details, details.length * 2);
      }
      forks[slot] = -leaves++;
    }
    int leaf = -forks[slot];
    return leaf * LEAF_SIZE + leafSizes[leaf]++;
  }
}
