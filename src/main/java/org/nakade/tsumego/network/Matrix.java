package org.nakade.tsumego.network;

/**
 * A view of an array as rows and columns.
 *
 * @param start where its first number lies in {@code data}
 * @param rowStep how far it is from one row to the next; 0 repeats one row for ever
 * @param columnStep the same for columns; 1 in all but the left factor of a product
 */
@SuppressWarnings("ArrayRecordComponent") // A view, which is never compared.
public record Matrix(float[] data, int start, int rows, int columns, int rowStep, int columnStep) {
  /** Zeros in an array of their own. */
  public static Matrix of(int rows, int columns) {
    return in(new float[rows * columns], 0, rows, columns);
  }

  /** A part of an array, row after row. */
  public static Matrix in(float[] data, int start, int rows, int columns) {
    return new Matrix(data, start, rows, columns, columns, 1);
  }

  /** The same number in every place. */
  public static Matrix filled(float value) {
    return new Matrix(new float[] {value}, 0, 1, 1, 0, 0);
  }

  /** Where a number lies in {@link #data}. */
  public int index(int row, int column) {
    return start + row * rowStep + column * columnStep;
  }

  public float get(int row, int column) {
    return data[index(row, column)];
  }

  public Matrix transposed() {
    return new Matrix(data, start, columns, rows, columnStep, rowStep);
  }

  /** Its first row, as often as is asked for. */
  public Matrix repeated() {
    return new Matrix(data, start, rows, columns, 0, columnStep);
  }

  /** The left half of each row for 0, and the right half for 1. */
  public Matrix half(int which) {
    return new Matrix(data, index(0, which * columns / 2), rows, columns / 2, rowStep, columnStep);
  }
}
