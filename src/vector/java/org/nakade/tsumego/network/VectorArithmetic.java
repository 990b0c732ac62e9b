package org.nakade.tsumego.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Arithmetic on several numbers at a time. It is compiled apart from the rest and found by its
 * name, because Java warns about every program that is linked with the Vector API. It never fuses a
 * multiplication with an addition, since that would round otherwise than the plain arithmetic.
 *
 * <p>Each loop's method is too long for Java's compiler to inline (325 bytes). Inlined, it could
 * use up the caller's allowance, and its vectors would then be objects, at a hundred times the
 * cost.
 */
public final class VectorArithmetic implements Arithmetic {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() <= BLOCK
          ? FloatVector.SPECIES_PREFERRED
          : FloatVector.SPECIES_512;
  private static final int LANES = SPECIES.length();

  @Override
  public void sum(short[] lists, int at, int rows, Matrix table, float floor, Matrix out) {
    float[] from = table.data();
    int step = table.rowStep();
    FloatVector least = FloatVector.broadcast(SPECIES, floor);
    int column = 0;
    for (; column + 2 * LANES <= out.columns(); column += 2 * LANES) {
      int first = table.start() + column;
      for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
        FloatVector sum0 = FloatVector.zero(SPECIES);
        FloatVector sum1 = sum0;
        for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
          int term = first + lists[i] * step;
          sum0 = sum0.add(FloatVector.fromArray(SPECIES, from, term));
          sum1 = sum1.add(FloatVector.fromArray(SPECIES, from, term + LANES));
        }
        int to = out.start() + row * out.rowStep() + column;
        sum0.blend(least, sum0.lt(least)).intoArray(out.data(), to);
        sum1.blend(least, sum1.lt(least)).intoArray(out.data(), to + LANES);
      }
    }
    if (column < out.columns()) {
      int first = table.start() + column;
      for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
        FloatVector sum = FloatVector.zero(SPECIES);
        for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
          sum = sum.add(FloatVector.fromArray(SPECIES, from, first + lists[i] * step));
        }
        int to = out.start() + row * out.rowStep() + column;
        sum.blend(least, sum.lt(least)).intoArray(out.data(), to);
      }
    }
  }

  @Override
  public void product(
      Matrix start, Matrix left, Matrix right, int rows, int depth, float floor, Matrix out) {
    int paired = rows == 1 ? 0 : out.columns() / (2 * LANES) * (2 * LANES);
    for (int row = 0; row < rows && paired > 0; row += 4) {
      fourRows(start, left, right, row, depth, floor, out);
    }
    for (int column = paired; column < out.columns(); column += LANES) {
      narrow(start, left, right, rows, column, depth, floor, out);
    }
  }

  /** Eight sums at once stay in registers, and each weight that is loaded serves four of them. */
  private static void fourRows(
      Matrix start, Matrix left, Matrix right, int row, int depth, float floor, Matrix out) {
    float[] factors = left.data();
    float[] weights = right.data();
    float[] starts = start.data();
    float[] results = out.data();
    int down = left.rowStep();
    int across = left.columnStep();
    int next = right.rowStep();
    for (int column = 0; column + 2 * LANES <= out.columns(); column += 2 * LANES) {
      int first = start.start() + row * start.rowStep() + column;
      int step = start.rowStep();
      FloatVector a0 = FloatVector.fromArray(SPECIES, starts, first);
      FloatVector a1 = FloatVector.fromArray(SPECIES, starts, first + LANES);
      FloatVector b0 = FloatVector.fromArray(SPECIES, starts, first + step);
      FloatVector b1 = FloatVector.fromArray(SPECIES, starts, first + step + LANES);
      FloatVector c0 = FloatVector.fromArray(SPECIES, starts, first + 2 * step);
      FloatVector c1 = FloatVector.fromArray(SPECIES, starts, first + 2 * step + LANES);
      FloatVector d0 = FloatVector.fromArray(SPECIES, starts, first + 3 * step);
      FloatVector d1 = FloatVector.fromArray(SPECIES, starts, first + 3 * step + LANES);
      int from = left.start() + row * down;
      int at = right.start() + column;
      for (int i = 0; i < depth; i++, from += across, at += next) {
        FloatVector weight0 = FloatVector.fromArray(SPECIES, weights, at);
        FloatVector weight1 = FloatVector.fromArray(SPECIES, weights, at + LANES);
        FloatVector factor = FloatVector.broadcast(SPECIES, factors[from]);
        a0 = a0.add(weight0.mul(factor));
        a1 = a1.add(weight1.mul(factor));
        factor = FloatVector.broadcast(SPECIES, factors[from + down]);
        b0 = b0.add(weight0.mul(factor));
        b1 = b1.add(weight1.mul(factor));
        factor = FloatVector.broadcast(SPECIES, factors[from + 2 * down]);
        c0 = c0.add(weight0.mul(factor));
        c1 = c1.add(weight1.mul(factor));
        factor = FloatVector.broadcast(SPECIES, factors[from + 3 * down]);
        d0 = d0.add(weight0.mul(factor));
        d1 = d1.add(weight1.mul(factor));
      }
      FloatVector least = FloatVector.broadcast(SPECIES, floor);
      int to = out.start() + row * out.rowStep() + column;
      step = out.rowStep();
      a0.blend(least, a0.lt(least)).intoArray(results, to);
      a1.blend(least, a1.lt(least)).intoArray(results, to + LANES);
      b0.blend(least, b0.lt(least)).intoArray(results, to + step);
      b1.blend(least, b1.lt(least)).intoArray(results, to + step + LANES);
      c0.blend(least, c0.lt(least)).intoArray(results, to + 2 * step);
      c1.blend(least, c1.lt(least)).intoArray(results, to + 2 * step + LANES);
      d0.blend(least, d0.lt(least)).intoArray(results, to + 3 * step);
      d1.blend(least, d1.lt(least)).intoArray(results, to + 3 * step + LANES);
    }
  }

  /** One vector's columns. A single row is worked out four times over, which takes no longer. */
  private static void narrow(
      Matrix start,
      Matrix left,
      Matrix right,
      int rows,
      int column,
      int depth,
      float floor,
      Matrix out) {
    float[] factors = left.data();
    float[] weights = right.data();
    int down = rows == 1 ? 0 : 1;
    FloatVector least = FloatVector.broadcast(SPECIES, floor);
    for (int row = 0; row < rows; row += 4) {
      int first = start.start() + row * start.rowStep() + column;
      int step = down * start.rowStep();
      FloatVector a = FloatVector.fromArray(SPECIES, start.data(), first);
      FloatVector b = FloatVector.fromArray(SPECIES, start.data(), first + step);
      FloatVector c = FloatVector.fromArray(SPECIES, start.data(), first + 2 * step);
      FloatVector d = FloatVector.fromArray(SPECIES, start.data(), first + 3 * step);
      int from = left.start() + row * left.rowStep();
      int at = right.start() + column;
      step = down * left.rowStep();
      for (int i = 0; i < depth; i++, from += left.columnStep(), at += right.rowStep()) {
        FloatVector weight = FloatVector.fromArray(SPECIES, weights, at);
        a = a.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from])));
        b = b.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + step])));
        c = c.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + 2 * step])));
        d = d.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + 3 * step])));
      }
      int to = out.start() + row * out.rowStep() + column;
      step = down * out.rowStep();
      a.blend(least, a.lt(least)).intoArray(out.data(), to);
      b.blend(least, b.lt(least)).intoArray(out.data(), to + step);
      c.blend(least, c.lt(least)).intoArray(out.data(), to + 2 * step);
      d.blend(least, d.lt(least)).intoArray(out.data(), to + 3 * step);
    }
  }
}
