package org.nakade.tsumego.network;

/**
 * Arithmetic on several numbers at a time. It is compiled apart from the rest and found by its
 * name, because Java warns about every program that is linked with the Vector API. It never fuses a
 * multiplication with an addition, since that would round otherwise than the plain arithmetic.
 *
 * <p>Each loop's method is too long for Java's compiler to inline (325 bytes). Inlined, it could
 * use up the caller's allowance, and its vectors would then be objects, at a hundred times the
 * cost. For the same reason, no vector is handed to a method of ours.
 */
public final class VectorArithmetic implements Arithmetic {
  @Override
  public void sum(short[] lists, int at, int rows, Matrix table, float floor, Matrix out) {
    int wide = wideColumns(out);
    for (int column = 0; column < wide; column += WideRows.SPAN) {
      WideRows.sum(lists, at, rows, table, floor, out, column);
    }
    if (wide < out.columns()) {
      NarrowRows.sum(lists, at, rows, table, floor, out, wide);
    }
  }

  @Override
  public void product(
      Matrix start, Matrix left, Matrix right, int rows, int depth, float floor, Matrix out) {
    int wide = wideColumns(out);
    for (int column = 0; column < wide; column += WideRows.SPAN) {
      // All rows meet one part of the weights while that is in the nearest cache.
      for (int first = 0; first < depth; first += WideRows.SPAN) {
        int count = Math.min(WideRows.SPAN, depth - first);
        for (int row = 0; row < rows; row++) {
          WideRows.product(first == 0 ? start : out, left, right, out, row, column, first, count);
        }
      }
    }
    if (wide > 0 && floor > NO_FLOOR) {
      WideRows.raise(floor, rows, wide, out);
    }
    for (int column = wide; column < out.columns(); column += NarrowRows.SPAN) {
      NarrowRows.product(start, left, right, rows, depth, floor, out, column);
    }
  }

  @Override
  public void spread(short[] lists, int rows, Matrix terms, Matrix table) {
    if (wideColumns(table) < table.columns()) {
      Arithmetic.super.spread(lists, rows, terms, table);
      return;
    }
    for (int column = 0; column < table.columns(); column += WideRows.SPAN) {
      WideRows.spread(lists, rows, terms, table, column);
    }
  }

  @Override
  public void addCrossed(Matrix left, Matrix right, int rows, Matrix sums, float[] room) {
    if (wideColumns(sums) < sums.columns()) {
      Arithmetic.super.addCrossed(left, right, rows, sums, room);
      return;
    }
    for (int column = 0; column < sums.columns(); column += WideRows.SPAN) {
      for (int first = 0; first < left.columns(); first += WideRows.SPAN) {
        int count = Math.min(WideRows.SPAN, left.columns() - first);
        for (int row = 0; row < rows; row++) {
          WideRows.addCrossed(left, right, sums, row, column, first, count);
        }
      }
    }
  }

  private static int wideColumns(Matrix matrix) {
    return matrix.columns() / WideRows.SPAN * WideRows.SPAN;
  }
}
