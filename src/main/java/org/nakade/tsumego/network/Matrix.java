package org.nakade.tsumego.network;

import java.util.Arrays;

/**
 * A view of an array as rows and columns. A row's numbers lie side by side, which lets Java's
 * compiler drop the checks of their indices.
 *
 * @param start where its first number lies in {@code data}
 * @param rowStep how far it is from one row to the next; 0 repeats one row for ever
 */
@SuppressWarnings("ArrayRecordComponent") // A view, which is never compared.
public record Matrix(float[] data, int start, int rows, int columns, int rowStep) {
  /** Zeros in an array of their own. */
  public static Matrix of(int rows, int columns) {
    return in(new float[rows * columns], 0, rows, columns);
  }

  /** A part of an array, row after row. */
  public static Matrix in(float[] data, int start, int rows, int columns) {
    return new Matrix(data, start, rows, columns, columns);
  }

  /** One row with the same number in every place. */
  public static Matrix filled(int columns, float value) {
    Matrix row = of(1, columns);
    Arrays.fill(row.data, value);
    return row;
  }

  /** Where a number lies in {@link #data}. */
  public int index(int row, int column) {
    return start + row * rowStep + column;
  }

  public float get(int row, int column) {
    return data[index(row, column)];
  }

  /** Copies its first so many rows into {@code room} as columns, and returns those. */
  public Matrix transposed(int firstRows, float[] room) {
    for (int row = 0; row < firstRows; row++) {
      for (int column = 0, from = index(row, 0); column < columns; column++) {
        room[column * firstRows + row] = data[from + column];
      }
    }
    return in(room, 0, columns, firstRows);
  }

  /** Its first row, as often as is asked for. */
  public Matrix repeated() {
    return new Matrix(data, start, rows, columns, 0);
  }

  /** The left half of each row for 0, and the right half for 1. */
  public Matrix half(int which) {
    return new Matrix(data, index(0, which * columns / 2), rows, columns / 2, rowStep);
  }
}
