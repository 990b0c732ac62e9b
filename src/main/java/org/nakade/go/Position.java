package org.nakade.go;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The stones on a whole board, and the ko that was just taken, if any. Immutable. */
public final class Position {
  private final BoardSize size;
  private final @Nullable Colour[] stones;
  private final @Nullable Point koPoint;

  private Position(BoardSize size, @Nullable Colour[] stones, @Nullable Point koPoint) {
    this.size = size;
    this.stones = stones;
    this.koPoint = koPoint;
  }

  /** These stones, as they are: nothing is captured. */
  public static Position of(BoardSize size, Map<Point, Colour> stones) {
    @Nullable Colour[] grid = new Colour[size.area()];
    for (Map.Entry<Point, Colour> stone : stones.entrySet()) {
      grid[size.index(stone.getKey())] = stone.getValue();
    }
    return new Position(size, grid, null);
  }

  public BoardSize size() {
    return size;
  }

  /** The stone on a point of the board, or null. */
  public @Nullable Colour at(Point point) {
    return stones[size.index(point)];
  }

  public boolean isEmpty(Point point) {
    return at(point) == null;
  }

  /** Where the last move captured a stone that may not be answered by retaking at once. */
  public @Nullable Point koPoint() {
    return koPoint;
  }

  /** The stones of one colour, in reading order. */
  public List<Point> stones(Colour colour) {
    return size.points().stream().filter(point -> at(point) == colour).toList();
  }

  /** The points joined to this one through points that hold the same. */
  public SortedSet<Point> chain(Point start) {
    SortedSet<Point> chain = new TreeSet<>(List.of(start));
    Deque<Point> open = new ArrayDeque<>(chain);
    while (!open.isEmpty()) {
      for (Point next : size.neighbours(open.pop())) {
        if (at(next) == at(start) && chain.add(next)) {
          open.push(next);
        }
      }
    }
    return chain;
  }

  public SortedSet<Point> liberties(Set<Point> chain) {
    SortedSet<Point> liberties = new TreeSet<>();
    for (Point stone : chain) {
      for (Point next : size.neighbours(stone)) {
        if (isEmpty(next)) {
          liberties.add(next);
        }
      }
    }
    return liberties;
  }

  /** Whether a chain keeps two enemy chains apart, which touch each other across its corner. */
  public boolean cuts(Set<Point> chain) {
    for (Point stone : chain) {
      for (Point corner : size.diagonals(stone)) {
        Point one = new Point(corner.x(), stone.y());
        Point other = new Point(stone.x(), corner.y());
        boolean areEnemies = !isEmpty(one) && at(one) != at(stone) && at(other) == at(one);
        if (areEnemies && at(corner) == at(stone) && !chain(one).contains(other)) {
          return true;
        }
      }
    }
    return false;
  }

  public Legality legality(Colour colour, Point move) {
    if (move.isPass()) {
      return Legality.LEGAL;
    }
    if (!size.contains(move)) {
      return Legality.OFF_BOARD;
    }
    if (!isEmpty(move)) {
      return Legality.OCCUPIED;
    }
    Position after = play(colour, move);
    if (after.isEmpty(move)) {
      return Legality.SUICIDE;
    }
    return move.equals(koPoint) && after.koPoint != null ? Legality.KO_BAN : Legality.LEGAL;
  }

  /**
   * The position after a pass or a move on an empty point. Records hold moves that {@link
   * #legality} refuses, so a ko may be retaken here, and a suicide removes its own chain.
   */
  public Position play(Colour colour, Point move) {
    if (move.isPass()) {
      return new Position(size, stones, null);
    }
    if (!size.contains(move) || !isEmpty(move)) {
      throw new IllegalArgumentException("no stone can be placed on " + move);
    }
    Position after = new Position(size, stones.clone(), null);
    after.stones[size.index(move)] = colour;
    SortedSet<Point> captured = new TreeSet<>();
    for (Point next : size.neighbours(move)) {
      if (after.at(next) == colour.opponent()) {
        captured.addAll(after.removeIfBreathless(next));
      }
    }
    after.removeIfBreathless(move);
    boolean ko =
        captured.size() == 1
            && after.chain(move).size() == 1
            && after.liberties(Set.of(move)).size() == 1;
    return ko ? new Position(size, after.stones, captured.first()) : after;
  }

  /** The same board with the stones on these points lifted off. */
  public Position without(Collection<Point> points) {
    @Nullable Colour[] left = stones.clone();
    for (Point point : points) {
      left[size.index(point)] = null;
    }
    return new Position(size, left, null);
  }

  public Position turned(Symmetry symmetry) {
    BoardSize turned = symmetry.to();
    @Nullable Colour[] grid = new Colour[size.area()];
    for (Point point : size.points()) {
      grid[turned.index(symmetry.apply(point))] = at(point);
    }
    return new Position(turned, grid, koPoint == null ? null : symmetry.apply(koPoint));
  }

  private Set<Point> removeIfBreathless(Point stone) {
    Set<Point> chain = chain(stone);
    if (!liberties(chain).isEmpty()) {
      return Set.of();
    }
    for (Point point : chain) {
      stones[size.index(point)] = null;
    }
    return chain;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && size.equals(position.size)
        && Arrays.equals(stones, position.stones)
        && Objects.equals(koPoint, position.koPoint);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(stones);
  }

  /** One row to a line: X is black, O is white. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Point point : size.points()) {
      text.append(isEmpty(point) ? '.' : at(point) == Colour.BLACK ? 'X' : 'O');
      text.append(point.x() == size.width() - 1 ? '\n' : ' ');
    }
    return text.toString();
  }
}
