package org.nakade.go;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * The points of a region, numbered so that any set of them is one {@code long}. Every other point
 * of the board holds a stone that cannot be captured: a black one where listed, else a white one.
 */
public final class Grid {
  /** The top bit of a set is left free for the pass. */
  public static final int MAX_POINTS = Long.SIZE - 1;

  /** What {@link #cell} gives for a point that is not in the region. */
  public static final int FIXED_WHITE = MAX_POINTS + 1;

  public static final int FIXED_BLACK = MAX_POINTS + 2;
  public static final int OFF_BOARD = MAX_POINTS + 3;

  private final BoardSize size;
  private final List<Point> points;
  private final int[] cells;
  private final long[] neighbours;
  private final long[] diagonals;
  private final long openEnds;
  private final long[] anchored = new long[2];
  private final long[] neighboursOfByte = new long[Long.BYTES << Byte.SIZE];

  public Grid(BoardSize size, Collection<Point> region, Set<Point> fixedBlack) {
    this(size, region, fixedBlack, Set.of());
  }

  /** The points {@code cutOut}, which lie on the first line, count as off the board. */
  public Grid(BoardSize size, Collection<Point> region, Set<Point> fixedBlack, Set<Point> cutOut) {
    if (region.size() > MAX_POINTS) {
      throw new IllegalArgumentException("a region of " + region.size() + " points");
    }
    this.size = size;
    points = region.stream().sorted().toList();
    cells = new int[size.area()];
    Arrays.fill(cells, FIXED_WHITE);
    for (Point point : fixedBlack) {
      cells[size.index(point)] = FIXED_BLACK;
    }
    for (Point point : cutOut) {
      cells[size.index(point)] = OFF_BOARD;
    }
    for (int cell = 0; cell < points.size(); cell++) {
      cells[size.index(points.get(cell))] = cell;
    }
    neighbours = new long[Long.SIZE];
    diagonals = new long[Long.SIZE];
    for (int cell = 0; cell < points.size(); cell++) {
      List<Point> adjacent = size.neighbours(points.get(cell));
      neighbours[cell] = set(adjacent);
      diagonals[cell] = set(corners(points.get(cell)));
      for (Point next : adjacent) {
        if (cell(next) == FIXED_BLACK || cell(next) == FIXED_WHITE) {
          anchored[cell(next) == FIXED_BLACK ? Board.BLACK : Board.WHITE] |= 1L << cell;
        }
      }
    }
    long ends = 0;
    for (Point point : cutOut) {
      List<Point> beside = size.neighbours(point);
      beside.removeIf(next -> size.line(next) > 1 || cell(point) != OFF_BOARD);
      ends |= set(beside);
    }
    openEnds = ends;
    for (int i = 0; i < neighboursOfByte.length; i++) {
      int bits = i & 0xFF;
      if (bits != 0) {
        int lowest = (i >> Byte.SIZE) * Byte.SIZE + Integer.numberOfTrailingZeros(bits);
        neighboursOfByte[i] = neighboursOfByte[i & (i - 1)] | neighbours[lowest];
      }
    }
  }

  public BoardSize size() {
    return size;
  }

  public int count() {
    return points.size();
  }

  public long all() {
    return (1L << count()) - 1;
  }

  public Point point(int cell) {
    return points.get(cell);
  }

  /** The number of a point of the region, or else what is there instead. */
  public int cell(Point point) {
    return size.contains(point) ? cells[size.index(point)] : OFF_BOARD;
  }

  /** Those of the points that are in the region. */
  public long set(Collection<Point> some) {
    long set = 0;
    for (Point point : some) {
      set |= cell(point) < MAX_POINTS ? 1L << cell(point) : 0;
    }
    return set;
  }

  public List<Point> points(long set) {
    List<Point> some = new ArrayList<>();
    for (long rest = set & all(); rest != 0; rest &= rest - 1) {
      some.add(point(Long.numberOfTrailingZeros(rest)));
    }
    return some;
  }

  public long neighbours(int cell) {
    return neighbours[cell];
  }

  /** Those of its {@link #corners} that are in the region. */
  public long diagonals(int cell) {
    return diagonals[cell];
  }

  /** The diagonal points that lie between two neighbours of a point. */
  public List<Point> corners(Point point) {
    List<Point> corners = size.diagonals(point);
    corners.removeIf(
        corner ->
            cell(new Point(corner.x(), point.y())) == OFF_BOARD
                || cell(new Point(point.x(), corner.y())) == OFF_BOARD);
    return corners;
  }

  /** The points next to a fixed stone of this colour. */
  public long anchored(int colour) {
    return anchored[colour];
  }

  /**
   * Where the first line stops at a point that was cut out. A white stone played there is safe, as
   * if it came from beyond, unless it is joined to one that crawled there from inside.
   */
  public long openEnds() {
    return openEnds;
  }

  /** The points next to any point of the set. */
  public long around(long set) {
    long[] table = neighboursOfByte;
    int low = (int) set;
    int high = (int) (set >>> Integer.SIZE);
    return table[0x700 + (high >>> 24)]
        | table[0x600 + (high >>> 16 & 0xFF)]
        | table[0x500 + (high >>> 8 & 0xFF)]
        | table[0x400 + (high & 0xFF)]
        | table[0x300 + (low >>> 24)]
        | table[0x200 + (low >>> 16 & 0xFF)]
        | table[0x100 + (low >>> 8 & 0xFF)]
        | table[low & 0xFF];
  }

  /** The points of {@code within} that are joined to {@code seeds} through it, and the seeds. */
  public long flood(long seeds, long within) {
    long reached = seeds;
    for (long last = 0; reached != last && reached != within; ) {
      last = reached;
      reached |= around(reached) & within;
    }
    return reached;
  }
}
