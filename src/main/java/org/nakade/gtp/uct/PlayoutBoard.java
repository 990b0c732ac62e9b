package org.nakade.gtp.uct;

import java.util.Arrays;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * A whole board that is quick to play on and to copy, but has no undo. A chain counts a liberty
 * once for each stone that touches it; the sum and the sum of squares of those cells show whether
 * they are all the same one.
 */
final class PlayoutBoard {
  static final int BLACK = 0;
  static final int WHITE = 1;
  static final int EMPTY = 2;
  static final int EDGE = 3;

  /** A cell of the edge, which stands for a pass and for no cell. */
  static final int PASS = 0;

  // The fields of a cell. The last four mean something only at the head of a chain.
  private static final int CONTENT = 0;
  private static final int HEAD = 1;
  private static final int NEXT_STONE = 2;
  private static final int PLACE_IN_EMPTIES = 3;
  private static final int STONES = 4;
  private static final int LIBERTIES = 5;
  private static final int SUM = 6;
  private static final int SQUARES = 7;
  private static final int FIELDS = 8;

  /** The steps to a cell's neighbours, clockwise. */
  final int[] steps;

  private final BoardSize size;
  private final int stride;
  private final int[] cells;
  private final int[] empties;
  private int emptyCount;
  private int ko;
  private int koBans;

  PlayoutBoard(Position position) {
    size = position.size();
    stride = size.width() + 1;
    steps = new int[] {-stride, 1, stride, -1};
    cells = new int[((size.height() + 2) * stride + 1) * FIELDS];
    empties = new int[size.area()];
    Arrays.setAll(cells, i -> i % FIELDS == CONTENT ? EDGE : 0);
    size.points().forEach(point -> addEmpty(cell(point)));
    for (Colour colour : Colour.values()) {
      position.stones(colour).forEach(stone -> place(side(colour), cell(stone)));
    }
    Point taken = position.koPoint();
    if (taken != null) {
      ko = cell(taken);
      koBans = position.at(size.neighbours(taken).get(0)) == Colour.BLACK ? WHITE : BLACK;
    }
  }

  static int side(Colour colour) {
    return colour == Colour.BLACK ? BLACK : WHITE;
  }

  void copyFrom(PlayoutBoard other) {
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    System.arraycopy(other.empties, 0, empties, 0, other.emptyCount);
    emptyCount = other.emptyCount;
    ko = other.ko;
    koBans = other.koBans;
  }

  BoardSize size() {
    return size;
  }

  int cellCount() {
    return cells.length / FIELDS;
  }

  int cell(Point point) {
    return point.isPass() ? PASS : (point.y() + 1) * stride + point.x() + 1;
  }

  Point point(int cell) {
    return cell == PASS ? Point.PASS : new Point(cell % stride - 1, cell / stride - 1);
  }

  int at(int cell) {
    return get(cell, CONTENT);
  }

  int emptyCount() {
    return emptyCount;
  }

  int empty(int index) {
    return empties[index];
  }

  /** The only liberty of a stone's chain, or {@link #PASS} if it has more. */
  int lastLiberty(int stone) {
    int head = get(stone, HEAD);
    int count = get(head, LIBERTIES);
    return areOne(count, get(head, SUM), get(head, SQUARES)) ? get(head, SUM) / count : PASS;
  }

  boolean isLegal(int side, int cell) {
    if (at(cell) != EMPTY || (cell == ko && side == koBans)) {
      return false;
    }
    for (int step : steps) {
      int next = at(cell + step);
      if (next == EMPTY || (next != EDGE && (next == side) == (lastLiberty(cell + step) == PASS))) {
        return true;
      }
    }
    return false;
  }

  boolean captures(int side, int cell) {
    for (int step : steps) {
      if (at(cell + step) == 1 - side && lastLiberty(cell + step) == cell) {
        return true;
      }
    }
    return false;
  }

  /** The stones that a legal move would put into atari without capturing: its own chain, or 0. */
  int selfAtari(int side, int cell) {
    int stones = 1;
    int count = 0;
    long sum = 0;
    long squares = 0;
    for (int i = 0; i < steps.length; i++) {
      int next = cell + steps[i];
      if (at(next) == EMPTY || at(next) == side) {
        // A stone loses this cell as a liberty, and the new one gains an empty neighbour.
        int liberty = at(next) == EMPTY ? next : cell;
        int sign = at(next) == EMPTY ? 1 : -1;
        count += sign;
        sum += (long) sign * liberty;
        squares += (long) sign * liberty * liberty;
      }
      if (at(next) == side && isFirstOfItsChain(cell, i)) {
        int head = get(next, HEAD);
        stones += get(head, STONES);
        count += get(head, LIBERTIES);
        sum += get(head, SUM);
        squares += get(head, SQUARES);
      }
    }
    return areOne(count, sum, squares) && !captures(side, cell) ? stones : 0;
  }

  /** Whether an empty cell is surrounded by this side, and its diagonals do not make it false. */
  boolean isEye(int side, int cell) {
    int enemies = 0;
    int edge = 0;
    for (int i = 0; i < steps.length; i++) {
      if (at(cell + steps[i]) != side && at(cell + steps[i]) != EDGE) {
        return false;
      }
      int diagonal = at(cell + steps[i] + steps[(i + 1) & 3]);
      enemies += diagonal == 1 - side ? 1 : 0;
      edge |= diagonal == EDGE ? 1 : 0;
    }
    return enemies + edge < 2;
  }

  /** The side whose stone is on a cell or whose stones alone touch it, or else {@link #EMPTY}. */
  int owner(int cell) {
    if (at(cell) != EMPTY) {
      return at(cell);
    }
    int seen = 0;
    for (int step : steps) {
      seen |= 1 << at(cell + step);
    }
    seen &= 1 << BLACK | 1 << WHITE;
    return seen == 1 << BLACK ? BLACK : seen == 1 << WHITE ? WHITE : EMPTY;
  }

  /** Plays a legal move or a pass. */
  void play(int side, int cell) {
    ko = PASS;
    if (cell == PASS) {
      return;
    }
    place(side, cell);
    int before = emptyCount;
    for (int step : steps) {
      if (at(cell + step) == 1 - side && get(get(cell + step, HEAD), LIBERTIES) == 0) {
        remove(cell + step);
      }
    }
    int head = get(cell, HEAD);
    if (emptyCount == before + 1 && get(head, STONES) == 1 && get(head, LIBERTIES) == 1) {
      ko = empties[before];
      koBans = 1 - side;
    }
  }

  private static boolean areOne(int count, long sum, long squares) {
    return count * squares == sum * sum;
  }

  private boolean isFirstOfItsChain(int cell, int direction) {
    int stone = cell + steps[direction];
    for (int i = 0; i < direction; i++) {
      if (at(cell + steps[i]) == at(stone) && get(cell + steps[i], HEAD) == get(stone, HEAD)) {
        return false;
      }
    }
    return true;
  }

  private void place(int side, int cell) {
    int moved = empties[--emptyCount];
    empties[get(cell, PLACE_IN_EMPTIES)] = moved;
    set(moved, PLACE_IN_EMPTIES, get(cell, PLACE_IN_EMPTIES));
    Arrays.fill(cells, cell * FIELDS, (cell + 1) * FIELDS, 0);
    set(cell, CONTENT, side);
    set(cell, HEAD, cell);
    set(cell, NEXT_STONE, cell);
    set(cell, STONES, 1);
    for (int step : steps) {
      if (at(cell + step) == EMPTY) {
        countLiberty(cell, cell + step, 1);
      } else if (at(cell + step) != EDGE) {
        countLiberty(cell + step, cell, -1);
      }
    }
    for (int step : steps) {
      if (at(cell + step) == side && get(cell + step, HEAD) != get(cell, HEAD)) {
        join(get(cell + step, HEAD), get(cell, HEAD));
      }
    }
  }

  private void join(int one, int other) {
    int kept = get(one, STONES) >= get(other, STONES) ? one : other;
    int added = one + other - kept;
    int stone = added;
    do {
      set(stone, HEAD, kept);
      stone = get(stone, NEXT_STONE);
    } while (stone != added);
    int afterKept = get(kept, NEXT_STONE);
    set(kept, NEXT_STONE, get(added, NEXT_STONE));
    set(added, NEXT_STONE, afterKept);
    for (int field = STONES; field < FIELDS; field++) {
      set(kept, field, get(kept, field) + get(added, field));
    }
  }

  private void remove(int first) {
    int taker = 1 - at(first);
    int stone = first;
    do {
      addEmpty(stone);
      for (int step : steps) {
        if (at(stone + step) == taker) {
          countLiberty(stone + step, stone, 1);
        }
      }
      stone = get(stone, NEXT_STONE);
    } while (stone != first);
  }

  private void addEmpty(int cell) {
    set(cell, CONTENT, EMPTY);
    set(cell, PLACE_IN_EMPTIES, emptyCount);
    empties[emptyCount++] = cell;
  }

  private void countLiberty(int stone, int liberty, int sign) {
    int head = get(stone, HEAD) * FIELDS;
    cells[head + LIBERTIES] += sign;
    cells[head + SUM] += sign * liberty;
    cells[head + SQUARES] += sign * liberty * liberty;
  }

  private int get(int cell, int field) {
    return cells[cell * FIELDS + field];
  }

  private void set(int cell, int field, int value) {
    cells[cell * FIELDS + field] = value;
  }
}
