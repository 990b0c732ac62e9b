package org.nakade.search;

import static org.nakade.search.Branches.INDEPENDENT;
import static org.nakade.search.Branches.OUT_OF_REACH;
import static org.nakade.search.ProofTable.LOST;
import static org.nakade.search.ProofTable.MISSING;
import static org.nakade.search.ProofTable.OPEN;
import static org.nakade.search.ProofTable.WON;
import static org.nakade.search.ZonedGame.EVERYWHERE;

import org.jspecify.annotations.Nullable;

/** One thread's depth-first proof-number search of one question: is the value at least a target? */
final class DfpnWorker {
  /** Threads part ways where a loss looks cheaper to prove than this many wins. */
  private static final float SPLIT_SHARE = 1f;

  private static final int NODES_BETWEEN_LOOKS_BACK = 64;
  private static final int NODES_WITHOUT_NEWS = 100;

  /** On a first visit, moves that look this many times costlier than the best are not looked up. */
  private static final float LOOKED_UP_RANGE = 30f;

  /** A game with zones learns, but seldom enough to settle a position that was met so lately. */
  private static final int WORK_TO_JUDGE_AGAIN = 12;

  private static final long NO_KEY = 1;
  private static final int NO_PLY = Integer.MAX_VALUE;
  private static final long MIX = 0x9FB21C651E98DF25L;

  private final ProofTable table;
  private final ProofTable.Entry entry = new ProofTable.Entry();
  private final Game game;
  private final @Nullable ZonedGame zoned;
  private final Budget budget;
  private final int lastPly;
  private final boolean limitedDepth;
  private final float slack;
  private final float headway;
  private final float passShare;
  private final float weariness;
  private final BranchStack stack;
  private final Repetitions repetitions;
  private final Team team;
  private final int thread;
  private final long[] path;

  /** The search goes back up to this ply without delay; -1 once the budget is spent. */
  private int unwindTo = NO_PLY;

  /** When a position was last met for the first time, or solved. */
  private long nodesAtLastNews;

  private int toughestMove = Game.NO_MOVE;
  private long toughestWork;

  // What the last call of search() found, for the side to move there.
  private float proof;
  private float disproof;
  private long zone;
  private int restsOn;
  private int bestMove = Game.NO_MOVE;

  DfpnWorker(ProofTable table, Game game, Budget budget, int depth, Team team, int thread) {
    this.table = table;
    this.game = game;
    this.zoned = game instanceof ZonedGame withZones ? withZones : null;
    this.budget = budget;
    this.lastPly = Math.min(depth, game.maxPlies());
    this.limitedDepth = depth < game.maxPlies();
    this.slack = game.slack();
    this.headway = game.headway();
    this.weariness = game.weariness();
    this.passShare = zoned == null ? 0 : zoned.passShare();
    this.stack = new BranchStack(game, lastPly + 1, table.mostBytes() / team.size());
    this.repetitions = new Repetitions(lastPly + 1);
    this.team = team;
    this.thread = thread;
    this.path = team.pathOf(thread);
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
    if (mustUnwind(ply)) {
      return OPEN;
    }
    long key = game.key() ^ salt(ply, target);
    int stored = ply == 0 ? MISSING : table.find(key, entry);
    if (stored > OPEN) {
      zone = entry.payload;
      return stored;
    }
    long work = (stored == OPEN ? entry.work() : 1) - budget.nodes();
    boolean isFresh = stored != OPEN || zoned == null || entry.work() >= WORK_TO_JUDGE_AGAIN;
    int state = isFresh ? resultByBounds(key, target) : MISSING;
    state = state == MISSING ? resultByLine(ply, target) : state;
    if (state != MISSING) {
      return state;
    }
    if (stored != OPEN || !stack.resume(ply, key)) {
      listMoves(
          stack.at(ply),
          key,
          salt(ply + 1, 1 - target),
          stored == MISSING && ply > 0 && zoned != null);
    }
    nodesAtLastNews = stored == MISSING ? budget.nodes() : nodesAtLastNews;
    path[ply] = key;
    state = consultTable(ply) ? WON : descend(ply, target, proofLimit, disproofLimit, work);
    path[ply] = 0;
    if (unwindTo >= 0) {
      record(key, ply, target, state, work + budget.nodes());
    }
    return state;
  }

  /** Counts a node. Now and then, looks whether another thread has solved a position above. */
  private boolean mustUnwind(int ply) {
    if (!budget.spend()) {
      unwindTo = -1;
    } else if (team.size() > 1 && budget.nodes() % NODES_BETWEEN_LOOKS_BACK == 0) {
      for (int above = ply - 1; above > 0; above--) {
        unwindTo = table.find(path[above], entry) > OPEN ? above - 1 : unwindTo;
      }
    }
    return unwindTo < ply;
  }

  /** What the game itself decides; else MISSING. */
  private int resultByBounds(long key, int target) {
    int state = game.lowerBound() >= target ? WON : game.upperBound() < target ? LOST : MISSING;
    if (state != MISSING) {
      zone = zoned == null ? EVERYWHERE : zoned.settledZone();
      table.store(key, state, zone, 1);
    }
    return state;
  }

  /** What the line that led here or the depth limit decides; else MISSING. */
  private int resultByLine(int ply, int target) {
    zone = EVERYWHERE;
    int earlier = game.canRepeat() ? repetitions.enter(ply, game.key()) : -1;
    if (earlier >= 0) {
      restsOn = earlier;
      return game.repetitionValue() >= target ? WON : LOST;
    }
    int state = repetitions.wereMet() ? table.find(keyOnThisLine(ply, target), entry) : MISSING;
    if (state != MISSING) {
      restsOn = (int) entry.payload;
    } else if (ply == lastPly) {
      proof = OUT_OF_REACH;
      disproof = OUT_OF_REACH;
      state = OPEN;
    }
    return state;
  }

  /** Most positions are left after a move or two, so at first only likely moves are looked up. */
  private void listMoves(Branches branches, long key, long childSalt, boolean firstVisit) {
    int count = game.moves(branches.moves);
    branches.reset(key, count);
    game.estimate(branches.moves, count, branches.toProve, branches.toRefute);
    float unlikely = firstVisit ? branches.toProve[0] * LOOKED_UP_RANGE : Float.POSITIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      boolean likely = branches.toProve[i] <= unlikely;
      branches.keys[i] = likely ? game.keyAfter(branches.moves[i]) ^ childSalt : NO_KEY;
    }
  }

  private boolean listLateMoves(Branches branches, long childSalt) {
    if (branches.refutations != null) {
      branches.open =
          branches.refutations.lateMoves(branches.moves, branches.toProve, branches.toRefute);
    }
    for (int i = 0; i < branches.open; i++) {
      branches.keys[i] = game.keyAfter(branches.moves[i]) ^ childSalt;
    }
    return branches.open > 0;
  }

  /** Takes in what the table knows of the open moves. Returns whether one is known to win. */
  private boolean consultTable(int ply) {
    Branches branches = stack.at(ply);
    table.prefetch(branches.keys, branches.open, entry);
    for (int i = branches.open - 1; i >= 0; i--) {
      int state = branches.keys[i] == NO_KEY ? MISSING : table.find(branches.keys[i], entry);
      if (state == OPEN) {
        branches.toRefute[i] = Float.intBitsToFloat((int) (entry.payload >>> Integer.SIZE));
        branches.toProve[i] = Float.intBitsToFloat((int) entry.payload);
      } else if (state == LOST) {
        winWith(branches.moves[i], entry.payload);
        return true;
      } else if (state == WON) {
        refute(ply, i, entry.payload);
      }
    }
    return false;
  }

  /**
   * Searches the most promising move again and again, until a result or a limit. The position's
   * work is {@code workBefore} and the nodes that the budget has counted.
   */
  private int descend(int ply, int target, float proofLimit, float disproofLimit, long workBefore) {
    Branches branches = stack.at(ply);
    while (true) {
      branches.closeBystanders();
      if (branches.open == 0 && listLateMoves(branches, salt(ply + 1, 1 - target))) {
        if (consultTable(ply)) {
          return WON;
        }
        continue;
      } else if (branches.open == 0) {
        zone = branches.refutations == null ? EVERYWHERE : branches.refutations.zoneOfLoss();
        restsOn = branches.restsOn;
        bestMove = ply == 0 ? toughestMove : Game.NO_MOVE;
        return LOST;
      }
      branches.survey();
      float least = weariness * (workBefore + budget.nodes());
      proof = atLeast(branches.proof, least);
      disproof = atLeast(branches.disproof, least);
      boolean hopeless = proof >= OUT_OF_REACH && disproof >= OUT_OF_REACH;
      boolean beyondLimits = proof >= proofLimit || disproof >= disproofLimit;
      if (unwindTo < ply || hopeless || (beyondLimits && !isGoingRound())) {
        restsOn = INDEPENDENT;
        bestMove = branches.moves[branches.best];
        return OPEN;
      }
      boolean shared = team.isBusy(thread, ply, branches.key);
      if (tryMove(ply, target, proofLimit, disproofLimit - branches.disproof, shared)) {
        return WON;
      }
      if (unwindTo == ply || (shared && unwindTo == NO_PLY)) {
        unwindTo = NO_PLY;
        if (consultTable(ply)) {
          return WON;
        }
      }
    }
  }

  /** Quicker than {@link Math#max}, which has to mind signed zeros and NaN. */
  private static float atLeast(float number, float least) {
    return number > least ? number : least;
  }

  /** On cycles the numbers can chase each other for ever; then limits are ignored until news. */
  private boolean isGoingRound() {
    return game.canRepeat() && budget.nodes() - nodesAtLastNews > NODES_WITHOUT_NEWS;
  }

  /** Picks a move and searches it for a while. Returns whether it wins. */
  private boolean tryMove(int ply, int target, float proofLimit, float spare, boolean shared) {
    Branches branches = stack.at(ply);
    int chosen = branches.best;
    float proveLimit = Math.min(proofLimit, branches.runnerUp * slack);
    float refuteLimit = Float.POSITIVE_INFINITY;
    int pass = zoned == null ? -1 : branches.indexOf(zoned.pass());
    if (pass >= 0 && branches.toRefute[pass] < Math.min(proof * passShare, OUT_OF_REACH)) {
      // Its refutation shows which moves matter at all.
      chosen = pass;
      proveLimit = Float.POSITIVE_INFINITY;
      refuteLimit = proof * passShare * slack;
    }
    if (shared && disproof < proof * SPLIT_SHARE && isBusy(ply, chosen)) {
      int free = bestFreeMove(ply);
      if (free >= 0) {
        chosen = free;
        proveLimit = Float.POSITIVE_INFINITY;
        refuteLimit = Math.max(branches.toRefute[free], disproof) * slack;
      }
    }
    refuteLimit = Math.min(refuteLimit, branches.toRefute[chosen] * headway + spare);
    int move = branches.moves[chosen];
    game.play(move);
    branches.keys[chosen] = game.key() ^ salt(ply + 1, 1 - target);
    int state = search(ply + 1, 1 - target, refuteLimit, proveLimit);
    game.undo();
    if (state == LOST) {
      winWith(move, zone);
    } else if (state == WON) {
      branches.restsOn = Math.min(branches.restsOn, restsOn);
      refute(ply, chosen, zone);
    } else if (unwindTo == NO_PLY) {
      branches.toProve[chosen] = disproof;
      branches.toRefute[chosen] = proof;
    }
    return state == LOST;
  }

  private boolean isBusy(int ply, int index) {
    return team.isBusy(thread, ply + 1, stack.at(ply).keys[index]);
  }

  /** The most promising move that no other thread is searching, or -1. */
  private int bestFreeMove(int ply) {
    Branches branches = stack.at(ply);
    int best = -1;
    for (int i = 0; i < branches.open; i++) {
      boolean better = best < 0 || branches.toProve[i] < branches.toProve[best];
      best = better && branches.toRefute[i] < OUT_OF_REACH && !isBusy(ply, i) ? i : best;
    }
    return best;
  }

  private void winWith(int move, long zoneAfter) {
    bestMove = move;
    zone = zoned == null ? EVERYWHERE : zoned.zoneOfWin(move, zoneAfter);
  }

  private void refute(int ply, int index, long zoneAfter) {
    Branches branches = stack.at(ply);
    int move = branches.moves[index];
    if (ply == 0 && table.find(branches.keys[index], entry) == WON && entry.work() > toughestWork) {
      toughestWork = entry.work();
      toughestMove = move;
    }
    if (branches.refutations != null) {
      branches.refutations.add(move, zoneAfter);
    }
    branches.close(index);
  }

  private void record(long key, int ply, int target, int state, long work) {
    if (state == OPEN) {
      long high = (long) Float.floatToRawIntBits(proof) << Integer.SIZE;
      table.store(key, OPEN, high | Float.floatToRawIntBits(disproof), work);
      stack.keep(ply);
      if (zoned != null) {
        zoned.learnOpen(bestMove, disproof / proof, work);
      }
    } else if (restsOn < ply) {
      table.store(keyOnThisLine(ply, target), state, restsOn, work);
    } else {
      // A repetition of this very position makes no difference to the path that led here.
      restsOn = INDEPENDENT;
      nodesAtLastNews = budget.nodes();
      table.store(key, state, zone, work);
      if (zoned != null) {
        zoned.learn(state == WON ? bestMove : Game.NO_MOVE, zone, work);
      }
    }
  }

  private long keyOnThisLine(int ply, int target) {
    return repetitions.keyOfLine(ply) ^ salt(ply, target);
  }

  /** Keeps apart the entries of different questions about one position. */
  private long salt(int ply, int target) {
    return (target + (limitedDepth ? lastPly - ply + 1L << Integer.SIZE : 0)) * MIX;
  }
}
