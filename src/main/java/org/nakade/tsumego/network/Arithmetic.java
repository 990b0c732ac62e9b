package org.nakade.tsumego.network;

/**
 * The operations that a network is made of. Every implementation adds the same numbers in the same
 * order, so that all machines search the same nodes.
 *
 * <p>A result's columns are a multiple of {@link #BLOCK}. Where more than one row is asked for, the
 * matrices have room for up to {@link #SPARE_ROWS} more, which may be overwritten.
 */
public interface Arithmetic {
  int BLOCK = 16;
  int SPARE_ROWS = 3;

  /** A floor that leaves every number as it is. */
  float NO_FLOOR = Float.NEGATIVE_INFINITY;

  /**
   * Writes each row of {@code out} as a sum of rows of {@code table}, but no less than the floor.
   *
   * @param lists from {@code at} on, for each row a count, and then that many row numbers
   */
  void sum(short[] lists, int at, int rows, Matrix table, float floor, Matrix out);

  /**
   * Writes {@code start + left * right}, but no less than the floor.
   *
   * @param depth how many columns of {@code left}, and rows of {@code right}, count
   */
  void product(
      Matrix start, Matrix left, Matrix right, int rows, int depth, float floor, Matrix out);

  /** The reverse of {@link #sum}: adds each row of {@code terms} to the rows of its list. */
  default void spread(short[] lists, int rows, Matrix terms, Matrix table) {
    float[] from = terms.data();
    float[] to = table.data();
    for (int row = 0, list = 0; row < rows; row++, list += 1 + lists[list]) {
      for (int i = list + 1; i <= list + lists[list]; i++) {
        int first = table.index(lists[i], 0);
        for (int column = 0, at = terms.index(row, 0); column < table.columns(); column++) {
          to[first + column] += from[at + column];
        }
      }
    }
  }

  /**
   * Adds the product of {@code left}, transposed, and {@code right} to the sums.
   *
   * @param rows how many rows of both count
   * @param room for a copy of those of {@code left}
   */
  default void addCrossed(Matrix left, Matrix right, int rows, Matrix sums, float[] room) {
    product(sums, left.transposed(rows, room), right, left.columns(), rows, NO_FLOOR, sums);
  }
}
