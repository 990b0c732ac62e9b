package org.nakade.go;

/**
 * The stones on a {@link Grid}, as bit sets, with undo and without allocation. A stone joined to a
 * fixed one is <em>safe</em>: it can never be captured, and belongs to no chain.
 */
public final class Board {
  public static final int BLACK = 0;
  public static final int WHITE = 1;

  private static final Zobrist[] STONE_KEYS = {new Zobrist(1), new Zobrist(2)};
  private static final Zobrist BEYOND_KEYS = new Zobrist(7);
  private static final int WORDS_PER_MOVE = 6;

  private final Grid grid;
  private final Chains chains;
  private final long all;
  private final long[] history;
  private int saved;
  private long black;
  private long white;
  private long safe;
  private long key;
  private long ko;

  /**
   * Sets up stones, capturing none.
   *
   * @param ko the point on which the side to move may not retake at once, as a set
   */
  public Board(Grid grid, long black, long white, long ko, int maxMoves) {
    this.grid = grid;
    this.chains = new Chains(grid, Grid.MAX_POINTS + maxMoves);
    this.all = grid.all();
    this.history = new long[maxMoves * WORDS_PER_MOVE];
    this.ko = ko;
    for (long rest = black | white; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      int colour = (black >>> cell & 1) != 0 ? BLACK : WHITE;
      boolean alone = (grid.neighbours(cell) & white) == 0;
      place(colour, cell, touchesSafety(colour, cell) || (alone && comesFromBeyond(colour, cell)));
    }
  }

  public Grid grid() {
    return grid;
  }

  public long stones(int colour) {
    return colour == BLACK ? black : white;
  }

  public long empty() {
    return all & ~(black | white);
  }

  /** The safe stones of both colours. */
  public long safe() {
    return safe;
  }

  /** The point on which the side to move may not retake at once, as a set. */
  public long ko() {
    return ko;
  }

  /** The Zobrist key of the stones alone. */
  public long key() {
    return key;
  }

  public static long stoneKey(int colour, int cell) {
    return STONE_KEYS[colour].ofCell(cell);
  }

  /** The chain of the lowest stone in a set, which must not be safe. */
  public long chain(long stones) {
    return chains.members(chains.root(Long.numberOfTrailingZeros(stones)));
  }

  /** The points next to that chain; some of its own stones may be among them. */
  public long border(long stones) {
    return chains.border(chains.root(Long.numberOfTrailingZeros(stones)));
  }

  public long liberties(long stones) {
    return border(stones) & empty();
  }

  /** The chains of all these stones, leaving out safe ones. */
  public long chains(long stones) {
    long found = 0;
    for (long rest = stones & ~safe; rest != 0; rest &= ~found) {
      found |= chain(rest);
    }
    return found;
  }

  /** The stones that a move on this empty point would capture. */
  public long captures(int colour, int cell) {
    long elsewhere = empty() & ~(1L << cell);
    long captured = 0;
    for (long rest = grid.neighbours(cell) & stones(1 - colour) & ~safe; rest != 0; ) {
      int root = chains.root(Long.numberOfTrailingZeros(rest));
      captured |= (chains.border(root) & elsewhere) == 0 ? chains.members(root) : 0;
      rest &= ~chains.members(root);
    }
    return captured;
  }

  /** Whether a stone on this point would be safe. */
  public boolean joinsSafety(int colour, int cell) {
    return touchesSafety(colour, cell) || comesFromBeyond(colour, cell);
  }

  private boolean comesFromBeyond(int colour, int cell) {
    return colour == WHITE
        && (grid.openEnds() >>> cell & 1) != 0
        && (grid.neighbours(cell) & white) == 0;
  }

  private boolean touchesSafety(int colour, int cell) {
    return (grid.anchored(colour) >>> cell & 1 | grid.neighbours(cell) & stones(colour) & safe)
        != 0;
  }

  public boolean isSuicide(int colour, int cell) {
    long elsewhere = empty() & ~(1L << cell);
    if ((grid.neighbours(cell) & elsewhere) != 0 || joinsSafety(colour, cell)) {
      return false;
    }
    for (long rest = grid.neighbours(cell) & stones(colour); rest != 0; rest &= rest - 1) {
      if ((border(rest) & elsewhere) != 0) {
        return false;
      }
    }
    return captures(colour, cell) == 0;
  }

  /** Whether a move that captures these stones starts or retakes a ko. Ask before playing it. */
  public boolean takesKo(int colour, int cell, long captured) {
    return Long.bitCount(captured) == 1
        && (grid.neighbours(cell) & ~stones(1 - colour)) == 0
        && !joinsSafety(colour, cell);
  }

  /** Plays on an empty point where that is no suicide, ko or not, and returns the captives. */
  public long play(int colour, int cell) {
    long captured = captures(colour, cell);
    boolean safeStone = joinsSafety(colour, cell);
    save(!safeStone);
    // The stones alone do not show that this one is safe.
    key ^= safeStone && !touchesSafety(colour, cell) ? BEYOND_KEYS.ofCell(cell) : 0;
    ko = takesKo(colour, cell, captured) ? captured : 0;
    black &= ~captured;
    white &= ~captured;
    key ^= STONE_KEYS[1 - colour].ofSet(captured);
    place(colour, cell, safeStone);
    return captured;
  }

  public void pass() {
    save(false);
    ko = 0;
  }

  /**
   * Turns an area that only safe white stones border into more of them, as part of the last move.
   */
  public void fillWithSafeWhite(long area) {
    key ^= STONE_KEYS[BLACK].ofSet(area & black) ^ STONE_KEYS[WHITE].ofSet(area & ~white);
    black &= ~area;
    white |= area;
    safe |= area;
    ko &= ~area;
  }

  /** Takes back the last move or pass. */
  public void undo() {
    saved -= WORDS_PER_MOVE;
    black = history[saved];
    white = history[saved + 1];
    safe = history[saved + 2];
    key = history[saved + 3];
    ko = history[saved + 4];
    if (history[saved + 5] != 0) {
      chains.undo();
    }
  }

  private void save(boolean addsToChains) {
    history[saved] = black;
    history[saved + 1] = white;
    history[saved + 2] = safe;
    history[saved + 3] = key;
    history[saved + 4] = ko;
    history[saved + 5] = addsToChains ? 1 : 0;
    saved += WORDS_PER_MOVE;
  }

  private void place(int colour, int cell, boolean safeStone) {
    long friends = grid.neighbours(cell) & stones(colour);
    if (safeStone) {
      safe |= 1L << cell | chains(friends);
    } else {
      chains.add(cell, friends);
    }
    black |= colour == BLACK ? 1L << cell : 0;
    white |= colour == WHITE ? 1L << cell : 0;
    key ^= stoneKey(colour, cell);
  }
}
