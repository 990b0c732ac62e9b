package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.withoutFirst;

import java.util.Arrays;
import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Word;

/**
 * Solves a small eye space by itself, and caches the result: can the attacker reduce it to one eye?
 *
 * <p>The chains of the rim border the space, and are granted any number of outside liberties, so
 * the answer holds whatever happens outside. The attacker may not fight a ko, nor fill the last
 * liberty that one of them has inside. So it has to offer its stones for capture, a seki counts as
 * a failure, and the whole rim is captured by one move, which leaves no play under the stones.
 */
@AnyWidth
final class BigEye {
  /** No larger space can be killed like this often enough to be worth the try. */
  static final int MAX_POINTS = 7;

  private static final int SLOTS = 1 << 13;
  private static final @Word long MIX = 0x9E3779B97F4A7C15L;

  private final Grid grid;

  /** A hash of the position, with the result in its lowest bit. */
  private final @Word long[] cache = new long[SLOTS];

  BigEye(Grid grid) {
    this.grid = grid;
  }

  /**
   * Whether the space is worth one eye at most.
   *
   * @param rims for each chain of the rim, the points of the space that are next to it
   * @param gaps the others that are next to a point outside it
   * @param defenders the defender's stones in the space; none is next to the rim
   */
  boolean isDead(
      long space, long[] rims, long gaps, long attackers, long defenders, boolean defenderMoves) {
    if (rims.length == 1 && !EyeSpace.holdsTwoEyes(grid, space)) {
      // An eye that the rim does not border could outlast it, and gain another under its stones.
      return gaps == 0 || rims[0] != 0;
    }
    @Word long hash = mix(mix(mix(mix(defenderMoves ? 1 : 2, space), attackers), defenders), gaps);
    for (long touching : rims) {
      hash = mix(hash, touching);
    }
    hash = mix(hash, NONE);
    int slot = (int) (hash >>> 40) & SLOTS - 1;
    if ((cache[slot] ^ hash) >>> 1 == 0) {
      return (cache[slot] & 1) != 0;
    }
    // Should play come back to this position, the attacker has made no progress.
    cache[slot] = hash & ~1L;
    boolean dead =
        defenderMoves
            ? isDead(space, rims, gaps, attackers, defenders, false)
                && everyDefenceFails(space, rims, gaps, attackers, defenders)
            : someAttackWorks(space, rims, gaps, attackers, defenders);
    cache[slot] = hash & ~1L | (dead ? 1 : 0);
    return dead;
  }

  /** Those of the stones that have no liberty among {@code empty}. */
  long breathless(long stones, long empty) {
    return stones & ~grid.flood(grid.around(empty) & stones, stones);
  }

  /** The same for the defender's stones, which may have any number of liberties through a gap. */
  private long shutIn(long stones, long gaps, long empty) {
    return stones & ~grid.flood((grid.around(empty) | gaps) & stones, stones);
  }

  private boolean someAttackWorks(
      long space, long[] rims, long gaps, long attackers, long defenders) {
    long empty = space & ~attackers & ~defenders;
    if (count(empty) == 1) {
      // Unless the defender captures, the attacker fills the outside and then this point.
      return defenders == 0
          && allBreathe(rims, empty)
          && everyDefenceFails(space, rims, gaps, attackers, NONE);
    }
    for (long rest = empty; rest != 0; rest = withoutFirst(rest)) {
      long move = lowest(rest);
      long captured = shutIn(defenders, gaps, empty & ~move);
      long left = empty & ~move | captured;
      boolean mayBeKo = count(captured) == 1 && (grid.around(move) & (attackers | empty)) == 0;
      // Whether a move captures stones in a gap depends on the outside, so it is not made.
      long smothered = breathless(defenders, empty & ~move) & ~breathless(defenders, empty);
      if (!mayBeKo
          && smothered == captured
          && allBreathe(rims, left)
          && breathless(attackers | move, left) == 0
          && isDead(space, rims, gaps, attackers | move, defenders & ~captured, true)) {
        return true;
      }
    }
    return false;
  }

  private boolean everyDefenceFails(
      long space, long[] rims, long gaps, long attackers, long defenders) {
    long empty = space & ~attackers & ~defenders;
    long touching = union(rims);
    for (long rest = empty; rest != 0; rest = withoutFirst(rest)) {
      long move = lowest(rest);
      long captured = breathless(attackers, empty & ~move);
      long joined = (move & touching) == 0 ? NONE : grid.flood(move, defenders | move);
      long inner = (defenders | move) & ~joined;
      long smaller = space & ~joined;
      long nextToRim = (touching | grid.around(joined)) & smaller;
      if (shutIn(inner, gaps, empty & ~move | captured) == 0
          && !isDead(
              smaller,
              joined == 0 ? rims : merged(rims, move, grid.around(joined), smaller),
              gaps & smaller & ~nextToRim,
              attackers & ~captured,
              inner,
              false)) {
        return false;
      }
    }
    return true;
  }

  static long union(long[] rims) {
    long union = NONE;
    for (long touching : rims) {
      union |= touching;
    }
    return union;
  }

  private static boolean allBreathe(long[] rims, long empty) {
    for (long touching : rims) {
      if ((touching & empty) == 0) {
        return false;
      }
    }
    return true;
  }

  /** The rim once a move has joined the chains next to it, and given them a new border. */
  private static long[] merged(long[] rims, long move, long border, long space) {
    long[] after = Cells.array(rims.length);
    long joined = border;
    int count = 0;
    for (long touching : rims) {
      if ((touching & move) == 0) {
        after[count++] = touching & space;
      } else {
        joined |= touching;
      }
    }
    after[count] = joined & space;
    return Arrays.copyOf(after, count + 1);
  }

  private static @Word long mix(@Word long hash, long more) {
    @Word long product = hash * MIX;
    return product ^ product >>> 29 ^ Cells.digest(more);
  }
}
