package org.nakade.tsumego.network;

/** Arithmetic one number at a time, for any processor. */
public final class PlainArithmetic implements Arithmetic {
  @Override
  public void sum(short[] lists, int at, int rows, Matrix table, float floor, Matrix out) {
    float[] from = table.data();
    float[] to = out.data();
    for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
      for (int column = 0; column < out.columns(); column += 4) {
        float sum0 = 0;
        float sum1 = 0;
        float sum2 = 0;
        float sum3 = 0;
        for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
          int term = table.index(lists[i], column);
          sum0 += from[term];
          sum1 += from[term + 1];
          sum2 += from[term + 2];
          sum3 += from[term + 3];
        }
        write(to, out.index(row, column), floor, sum0, sum1, sum2, sum3);
      }
    }
  }

  @Override
  public void product(
      Matrix start, Matrix left, Matrix right, int rows, int depth, float floor, Matrix out) {
    float[] factors = left.data();
    float[] weights = right.data();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < out.columns(); column += 8) {
        int first = start.index(row, column);
        float sum0 = start.data()[first];
        float sum1 = start.data()[first + 1];
        float sum2 = start.data()[first + 2];
        float sum3 = start.data()[first + 3];
        float sum4 = start.data()[first + 4];
        float sum5 = start.data()[first + 5];
        float sum6 = start.data()[first + 6];
        float sum7 = start.data()[first + 7];
        int from = left.index(row, 0);
        int at = right.index(0, column);
        for (int i = 0; i < depth; i++, at += right.rowStep()) {
          float factor = factors[from + i];
          sum0 += weights[at] * factor;
          sum1 += weights[at + 1] * factor;
          sum2 += weights[at + 2] * factor;
          sum3 += weights[at + 3] * factor;
          sum4 += weights[at + 4] * factor;
          sum5 += weights[at + 5] * factor;
          sum6 += weights[at + 6] * factor;
          sum7 += weights[at + 7] * factor;
        }
        write(out.data(), out.index(row, column), floor, sum0, sum1, sum2, sum3);
        write(out.data(), out.index(row, column + 4), floor, sum4, sum5, sum6, sum7);
      }
    }
  }

  private static void write(float[] to, int at, float floor, float a, float b, float c, float d) {
    to[at] = Math.max(floor, a);
    to[at + 1] = Math.max(floor, b);
    to[at + 2] = Math.max(floor, c);
    to[at + 3] = Math.max(floor, d);
  }
}
