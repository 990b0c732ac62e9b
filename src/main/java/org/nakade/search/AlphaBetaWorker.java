package org.nakade.search;

import static org.nakade.search.Score.PROVED;

/**
 * The fail-soft alpha-beta search of one question, on the scale of {@link Score}: is the value at
 * least a target? A proof that rests on repeating an earlier position of the path is never stored.
 */
final class AlphaBetaWorker {
  private static final long MIX = 0xD6E8FEB86659FD93L;

  private final PositionTable proofs;
  private final PositionTable guesses;
  private final Game game;
  private final Budget budget;
  private final Path path;
  private final long[] children;
  private final int lastPly;
  private boolean toTheEnd;
  private boolean stopped;
  private int rootMove = Game.NO_MOVE;

  /** The shallowest ply whose repetition the last score rests on. */
  private int restsOn;

  // The best of the moves just listed whose answer needs no search.
  private int knownScore;
  private int knownMove;

  AlphaBetaWorker(PositionTable proofs, PositionTable guesses, Game game, Budget budget) {
    this.proofs = proofs;
    this.guesses = guesses;
    this.game = game;
    this.budget = budget;
    this.path = new Path(game);
    this.children = new long[game.maxMoves()];
    this.lastPly = game.maxPlies();
  }

  /** Returns the score of the question, which means nothing once the search is stopped. */
  int ask(int target, int depth) {
    toTheEnd = depth >= lastPly;
    return search(0, depth, target, -PROVED, PROVED);
  }

  boolean isStopped() {
    return stopped;
  }

  int bestMove() {
    return rootMove;
  }

  private int search(int ply, int depth, int target, int alpha, int beta) {
    restsOn = Path.NOWHERE;
    if (!budget.spend()) {
      stopped = true;
      return 0;
    }
    int lower = game.lowerBound();
    int upper = game.upperBound();
    if (lower >= target || upper < target) {
      return Score.ofBound(lower >= target ? lower : upper, target);
    }
    long key = game.key();
    // The root is always searched, since the table holds no move.
    long known = ply == 0 ? PositionTable.MISSING : proofs.find(key);
    lower = Math.max(lower, Bounds.lower(known));
    upper = Math.min(upper, Bounds.upper(known));
    if (lower >= target || upper < target) {
      return Score.ofBound(lower >= target ? lower : upper, target);
    }
    restsOn = path.enter(ply);
    if (restsOn != Path.NOWHERE) {
      return Score.ofBound(game.repetitionValue(), target);
    }
    if (ply == lastPly || (depth <= 0 && !game.isForced())) {
      return Score.guess(game.evaluate());
    }
    long nodesBefore = budget.nodes();
    int score = searchMoves(ply, Math.max(1, depth), key ^ target * MIX, target, alpha, beta);
    if (Score.isProved(score) && restsOn >= ply) {
      restsOn = Path.NOWHERE;
      int bound = Math.max(lower, Score.bound(score, target));
      long nodes = budget.nodes() - nodesBefore;
      proofs.store(key, Bounds.of(score > 0 ? bound : lower, score > 0 ? upper : bound, nodes));
      return Score.ofBound(bound, target);
    }
    return score;
  }

  private int searchMoves(int ply, int depth, long question, int target, int alpha, int beta) {
    long guess = toTheEnd ? PositionTable.MISSING : guesses.find(question);
    if (ply > 0 && guess != PositionTable.MISSING && Guess.answers(guess, alpha, beta, depth)) {
      return Guess.score(guess);
    }
    int[] moves = path.movesAt(ply);
    int count = game.moves(moves);
    knownScore = Integer.MIN_VALUE;
    knownMove = moves[0];
    if (count > 1 && !hasStaticWin(moves, count, target) && depth > 1) {
      count = dropKnown(moves, count, target);
    }
    int best = knownScore;
    int bestMove = knownMove;
    bringForward(Guess.move(guess), moves, count);
    int shallowest = Path.NOWHERE;
    for (int i = 0; i < count && best < beta; i++) {
      game.play(moves[i]);
      int score = -search(ply + 1, depth - 1, 1 - target, -beta, -Math.max(alpha, best));
      game.undo();
      if (stopped) {
        rootMove = i == 0 ? moves[0] : bestMove;
        return 0;
      }
      shallowest = score >= PROVED ? restsOn : Math.min(shallowest, restsOn);
      if (score > best) {
        best = score;
        bestMove = moves[i];
      }
    }
    restsOn = shallowest;
    if (ply == 0) {
      rootMove = bestMove;
    }
    if (!toTheEnd && !Score.isProved(best)) {
      guesses.store(question, Guess.of(best, alpha, beta, bestMove, depth));
    }
    return best;
  }

  private boolean hasStaticWin(int[] moves, int count, int target) {
    for (int i = 0; i < count; i++) {
      int atLeast = game.lowerBoundOf(moves[i]);
      if (atLeast >= target) {
        noteKnown(moves[i], Score.ofBound(atLeast, target));
        return true;
      }
    }
    return false;
  }

  /** Takes out the moves whose answer is in the table, and returns how many are left. */
  private int dropKnown(int[] moves, int count, int target) {
    for (int i = 0; i < count; i++) {
      children[i] = game.keyAfter(moves[i]);
    }
    // The look-ups come together, so that their cache misses overlap.
    for (int i = 0; i < count; i++) {
      children[i] = proofs.find(children[i]);
    }
    int open = 0;
    for (int i = 0; i < count; i++) {
      int atLeast = -Bounds.upper(children[i]);
      int atMost = -Bounds.lower(children[i]);
      if (atLeast < target && atMost >= target) {
        moves[open++] = moves[i];
      } else {
        noteKnown(moves[i], Score.ofBound(atLeast >= target ? atLeast : atMost, target));
      }
    }
    return open;
  }

  private void noteKnown(int move, int score) {
    if (score > knownScore) {
      knownScore = score;
      knownMove = move;
    }
  }

  private static void bringForward(int move, int[] moves, int count) {
    for (int i = 1; i < count && move != Game.NO_MOVE; i++) {
      if (moves[i] == move) {
        System.arraycopy(moves, 0, moves, 1, i);
        moves[0] = move;
        return;
      }
    }
  }
}
