package org.nakade.search;

import static org.nakade.search.Branches.INDEPENDENT;
import static org.nakade.search.ProofTable.LOST;
import static org.nakade.search.ProofTable.MISSING;
import static org.nakade.search.ProofTable.OPEN;
import static org.nakade.search.ProofTable.WON;
import static org.nakade.search.ZonedGame.EVERYWHERE;

import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first proof-number search of one question: is the value at least a target?
 *
 * <p>A result that rests on repeating a position of the current path holds only on that path, so
 * it is stored under a key that includes the path. It becomes general again on reaching the
 * repeated position.
 */
final class DfpnWorker {
  /** The proof number of a line that goes deeper than allowed. */
  private static final float OUT_OF_REACH = 1e30f;

  /** A child is searched until it looks this much worse than the next: the 1+ε trick. */
  private static final float SLACK = Float.parseFloat(System.getProperty("slack", "1.5"));

  private static final float REST = Float.parseFloat(System.getProperty("rest", "1"));

  private static final float PASS_SHARE = Float.parseFloat(System.getProperty("ps", "0.5"));

  private static final long MIX = 0xD6E8FEB86659FD93L;

  private final ProofTable table;
  private final ProofTable.Entry entry = new ProofTable.Entry();
  private final Game game;
  private final @Nullable ZonedGame zoned;
  private final Budget budget;
  private final int lastPly;
  private final boolean limitedDepth;
  private final @Nullable Branches[] branchesAt;
  private final long[] keyAt;
  private final long[] pathKeyAt;
  private boolean stopped;
  private boolean metRepetition;
  private int toughestMove = Game.NO_MOVE;
  private long toughestWork;

  // What the last call of search() found, for the side to move there.
  private float proof;
  private float disproof;
  private long zone;
  private int restsOn;
  private int bestMove = Game.NO_MOVE;

  DfpnWorker(ProofTable table, Game game, Budget budget, int depth) {
    this.table = table;
    this.game = game;
    this.zoned = game instanceof ZonedGame withZones ? withZones : null;
    this.budget = budget;
    this.lastPly = Math.min(depth, game.maxPlies());
    this.limitedDepth = depth < game.maxPlies();
    this.branchesAt = new Branches[lastPly + 1];
    this.keyAt = new long[lastPly + 1];
    this.pathKeyAt = new long[lastPly + 1];
  }

  /** Returns WON, LOST or, when a limit was reached, OPEN. */
  int prove(int target) {
    return search(0, target, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);
  }

  /** The move that wins, or the most promising one, or the one that took longest to refute. */
  int bestMove() {
    return bestMove;
  }

  private int search(int ply, int target, float proofLimit, float disproofLimit) {
    restsOn = INDEPENDENT;
    if (!budget.spend()) {
      stopped = true;
      return OPEN;
    }
    long key = game.key() ^ salt(ply, target);
    int state = game.lowerBound() >= target ? WON : game.upperBound() < target ? LOST : OPEN;
    if (state != OPEN) {
      zone = zoned == null ? EVERYWHERE : zoned.settledZone();
      table.store(key, state, zone, 1);
      return state;
    }
    if (game.canRepeat()) {
      state = resultOnThisPath(ply, target);
      if (state != MISSING) {
        return state;
      }
    }
    if (ply == lastPly) {
      proof = OUT_OF_REACH;
      disproof = OUT_OF_REACH;
      return OPEN;
    }
    long work = -budget.nodes();
    state = ply == 0 ? MISSING : table.find(key, entry);
    if (state > OPEN) {
      zone = entry.payload;
      return state;
    }
    work += state == OPEN ? entry.work() : 1;
    Branches branches = branchesAt(ply);
    state = expand(branches, ply, target) ? WON : descend(ply, target, proofLimit, disproofLimit);
    if (!stopped) {
      record(key, ply, target, state, work + budget.nodes());
    }
    return state;
  }

  /** Puts the position on the path, and returns what the path alone decides. */
  private int resultOnThisPath(int ply, int target) {
    long key = game.key();
    keyAt[ply] = key;
    pathKeyAt[ply] = (ply == 0 ? 0 : Long.rotateLeft(pathKeyAt[ply - 1], 29)) + key * MIX;
    zone = EVERYWHERE;
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
      if (keyAt[earlier] == key) {
        metRepetition = true;
        restsOn = earlier;
        return game.repetitionValue() >= target ? WON : LOST;
      }
    }
    int state = metRepetition ? table.find(pathKey(ply, target), entry) : MISSING;
    if (state != MISSING) {
      restsOn = (int) entry.payload;
    }
    return state;
  }

  /** Lists the moves with what the table knows of them. Returns whether one is known to win. */
  private boolean expand(Branches branches, int ply, int target) {
    int[] moves = branches.moves;
    int count = game.moves(moves);
    branches.reset(count);
    long salt = salt(ply + 1, 1 - target);
    for (int i = 0; i < count; i++) {
      branches.keys[i] = game.keyAfter(moves[i]) ^ salt;
    }
    game.estimate(moves, count, branches.toProve, branches.toRefute);
    for (int i = count - 1; i >= 0; i--) {
      int state = table.find(branches.keys[i], entry);
      if (state == OPEN) {
        branches.toRefute[i] = Float.intBitsToFloat((int) (entry.payload >>> Integer.SIZE));
        branches.toProve[i] = Float.intBitsToFloat((int) entry.payload);
      } else if (state == LOST) {
        winWith(moves[i], entry.payload);
        return true;
      } else if (state == WON) {
        refute(branches, i, entry.payload);
      }
    }
    return false;
  }

  /** Searches the most promising move again and again, until a result or a limit. */
  private int descend(int ply, int target, float proofLimit, float disproofLimit) {
    Branches branches = branchesAt(ply);
    while (true) {
      if (zoned != null) {
        branches.closeBystanders();
      }
      if (branches.open == 0) {
        zone = zoned == null ? EVERYWHERE : branches.lostZone(zoned);
        restsOn = branches.restsOn;
        bestMove = ply == 0 ? toughestMove : Game.NO_MOVE;
        return LOST;
      }
      int best = 0;
      float least = Float.POSITIVE_INFINITY;
      float second = Float.POSITIVE_INFINITY;
      float sum = 0;
      float most = 0;
      int pass = -1;
      for (int i = 0; i < branches.open; i++) {
        float toProve = branches.toProve[i];
        sum += branches.toRefute[i];
        most = branches.toRefute[i] > most ? branches.toRefute[i] : most;
        pass = branches.moves[i] == ZonedGame.PASS ? i : pass;
        if (toProve < least) {
          second = least;
          least = toProve;
          best = i;
        } else if (toProve < second) {
          second = toProve;
        }
      }
      sum = Math.min(most + (sum - most) * REST, OUT_OF_REACH);
      int move = branches.moves[best];
      boolean hopeless = least >= OUT_OF_REACH && sum >= OUT_OF_REACH;
      if (stopped || least >= proofLimit || sum >= disproofLimit || hopeless) {
        proof = least;
        disproof = sum;
        bestMove = move;
        return OPEN;
      }
      // The share keeps a small remainder from being lost to rounding.
      float refuteLimit = branches.toRefute[best] * 1.001f + (disproofLimit - sum);
      float proveLimit = Math.min(proofLimit, second * SLACK);
      if (zoned != null && pass >= 0 && branches.toRefute[pass] < Math.min(least * PASS_SHARE, OUT_OF_REACH)) {
        // The refutation of a pass shows which moves matter at all, so while it is cheap it is first.
        best = pass;
        move = ZonedGame.PASS;
        refuteLimit = Math.min(least * PASS_SHARE * SLACK, branches.toRefute[best] * 1.001f + (disproofLimit - sum));
        proveLimit = Float.POSITIVE_INFINITY;
      }
      game.play(move);
      int state = search(ply + 1, 1 - target, refuteLimit, proveLimit);
      game.undo();
      if (state == LOST) {
        winWith(move, zone);
        return WON;
      } else if (state == WON) {
        branches.restsOn = Math.min(branches.restsOn, restsOn);
        refute(branches, best, zone);
      } else if (!stopped) {
        branches.toProve[best] = disproof;
        branches.toRefute[best] = proof;
      }
    }
  }

  private void winWith(int move, long zoneAfter) {
    bestMove = move;
    zone = zoned == null ? EVERYWHERE : zoned.zoneBefore(move, zoneAfter, true);
  }

  private void refute(Branches branches, int index, long zoneAfter) {
    int move = branches.moves[index];
    if (branches == branchesAt[0]
        && table.find(branches.keys[index], entry) == WON
        && entry.work() > toughestWork) {
      toughestWork = entry.work();
      toughestMove = move;
    }
    if (zoned != null && branches.mustPlay(move)) {
      branches.noteZone(move, zoned.zoneBefore(move, zoneAfter, false));
    }
    branches.close(index);
  }

  private void record(long key, int ply, int target, int state, long work) {
    if (state == OPEN) {
      long high = (long) Float.floatToRawIntBits(proof) << Integer.SIZE;
      table.store(key, OPEN, high | Float.floatToRawIntBits(disproof), work);
    } else if (restsOn < ply) {
      table.store(pathKey(ply, target), state, restsOn, work);
    } else {
      restsOn = INDEPENDENT;
      table.store(key, state, zone, work);
      if (zoned != null) {
        zoned.learn(state == WON ? bestMove : Game.NO_MOVE, zone, work);
      }
    }
  }

  private long pathKey(int ply, int target) {
    return (pathKeyAt[ply] ^ pathKeyAt[ply] >>> 31) ^ salt(ply, target);
  }

  /** Keeps apart the entries of different questions about one position. */
  private long salt(int ply, int target) {
    return (target + (limitedDepth ? lastPly - ply + 1L << Integer.SIZE : 0)) * MIX;
  }

  private Branches branchesAt(int ply) {
    Branches branches = branchesAt[ply];
    if (branches == null) {
      branches = new Branches(game.maxMoves());
      branchesAt[ply] = branches;
    }
    return branches;
  }
}
