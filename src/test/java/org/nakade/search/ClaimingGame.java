package org.nakade.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * A made-up game with zones. The players claim cells in turn, and the first wins by owning all of
 * some winning set. Such a win rests only on the cells that it uses.
 */
final class ClaimingGame implements ZonedGame, SharedGame {
  private static final int PASS = 40;

  private final int cells;
  private final long[] winningSets;
  private final long[] owned = new long[2];
  private final Deque<Integer> line = new ArrayDeque<>();

  ClaimingGame(int cells, long[] winningSets) {
    this.cells = cells;
    this.winningSets = winningSets;
  }

  static ClaimingGame random(Random random, int cells) {
    long[] sets = new long[cells / 2 + random.nextInt(cells)];
    for (int i = 0; i < sets.length; i++) {
      for (int size = random.nextInt(3) == 0 ? 3 : 4; Long.bitCount(sets[i]) < size; ) {
        sets[i] |= 1L << random.nextInt(cells);
      }
    }
    return new ClaimingGame(cells, sets);
  }

  /** The oracle, for the side to move. */
  boolean moverWins(Map<Long, Boolean> known) {
    if (lowerBound() == upperBound()) {
      return lowerBound() > 0;
    }
    Boolean wins = known.get(key());
    if (wins == null) {
      wins = false;
      int[] moves = new int[maxMoves()];
      for (int i = 0, count = moves(moves); i < count && !wins; i++) {
        play(moves[i]);
        wins = !moverWins(known);
        undo();
      }
      known.put(key(), wins);
    }
    return wins;
  }

  private int mover() {
    return line.size() % 2;
  }

  /** 0 or 1, or -1 while the game goes on. */
  private int winner() {
    if (completedSet() != 0) {
      return 0;
    }
    return LongStream.of(winningSets).allMatch(set -> (set & owned[1]) != 0) ? 1 : -1;
  }

  private long completedSet() {
    return LongStream.of(winningSets).filter(set -> (set & ~owned[0]) == 0).findFirst().orElse(0);
  }

  @Override
  public int maxMoves() {
    return cells + 1;
  }

  @Override
  public int maxPlies() {
    return 2 * cells + 2;
  }

  /** Only the second player may pass, so every game ends. */
  @Override
  public int moves(int[] out) {
    int count = 0;
    for (int cell = 0; cell < cells; cell++) {
      if (((owned[0] | owned[1]) >>> cell & 1) == 0) {
        out[count++] = cell;
      }
    }
    if (mover() == 1) {
      out[count++] = PASS;
    }
    return count;
  }

  @Override
  public void play(int move) {
    owned[mover()] |= move == PASS ? 0 : 1L << move;
    line.push(move);
  }

  @Override
  public void undo() {
    int move = line.pop();
    owned[mover()] &= ~(1L << move);
  }

  @Override
  public long key() {
    return new SplittableRandom(owned[0] << 32 | owned[1] << 1 | mover()).nextLong();
  }

  @Override
  public int lowerBound() {
    return winner() == mover() ? 1 : -1;
  }

  @Override
  public int upperBound() {
    return winner() == 1 - mover() ? -1 : 1;
  }

  @Override
  public Game twin(int thread) {
    ClaimingGame twin = new ClaimingGame(cells, winningSets);
    line.descendingIterator().forEachRemaining(twin::play);
    return twin;
  }

  @Override
  public float passShare() {
    return 0.005f;
  }

  @Override
  public int pass() {
    return PASS;
  }

  @Override
  public long settledZone() {
    return winner() == 0 ? completedSet() : EVERYWHERE;
  }

  @Override
  public long zoneOfWin(int move, long zoneAfter) {
    return zoneAfter;
  }

  @Override
  public void learn(int winningMove, long zone, long work) {}

  @Override
  public Refutations newRefutations() {
    return new Refutations() {
      private long union;
      private long mustPlay;

      @Override
      public void clear() {
        union = 0;
        mustPlay = EVERYWHERE;
      }

      @Override
      public void add(int move, long zoneAfter) {
        union |= zoneAfter;
        mustPlay &= zoneAfter;
      }

      @Override
      public boolean standForOthers() {
        return mustPlay != EVERYWHERE;
      }

      @Override
      public boolean mustPlay(int move) {
        return (mustPlay >>> move & 1) != 0;
      }

      @Override
      public long zoneOfLoss() {
        return union;
      }
    };
  }
}
