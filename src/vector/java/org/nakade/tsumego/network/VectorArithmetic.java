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
    int done = out.columns() / (4 * LANES) * (4 * LANES);
    for (int column = 0; column < done; column += 4 * LANES) {
      wide(start, left, right, rows, column, depth, floor, out);
    }
    for (int column = done; column < out.columns(); column += LANES) {
      narrow(start, left, right, rows, column, depth, floor, out);
    }
  }

  /** Four vectors' columns, two rows at a time: eight sums stay in registers. */
  private static void wide(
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
    float[] starts = start.data();
    float[] results = out.data();
    int down = rows == 1 ? 0 : 1;
    FloatVector least = FloatVector.broadcast(SPECIES, floor);
    for (int row = 0; row < rows; row += 2) {
      int first = start.start() + row * start.rowStep() + column;
      int second = first + down * start.rowStep();
      FloatVector a0 = FloatVector.fromArray(SPECIES, starts, first);
      FloatVector a1 = FloatVector.fromArray(SPECIES, starts, first + LANES);
      FloatVector a2 = FloatVector.fromArray(SPECIES, starts, first + 2 * LANES);
      FloatVector a3 = FloatVector.fromArray(SPECIES, starts, first + 3 * LANES);
      FloatVector b0 = FloatVector.fromArray(SPECIES, starts, second);
      FloatVector b1 = FloatVector.fromArray(SPECIES, starts, second + LANES);
      FloatVector b2 = FloatVector.fromArray(SPECIES, starts, second + 2 * LANES);
      FloatVector b3 = FloatVector.fromArray(SPECIES, starts, second + 3 * LANES);
      int upper = left.start() + row * left.rowStep();
      int lower = upper + down * left.rowStep();
      for (int i = 0, at = right.start() + column; i < depth; i++, at += right.rowStep()) {
        FloatVector a = FloatVector.broadcast(SPECIES, factors[upper + i]);
        FloatVector b = FloatVector.broadcast(SPECIES, factors[lower + i]);
        FloatVector weight = FloatVector.fromArray(SPECIES, weights, at);
        a0 = a0.add(weight.mul(a));
        b0 = b0.add(weight.mul(b));
        weight = FloatVector.fromArray(SPECIES, weights, at + LANES);
        a1 = a1.add(weight.mul(a));
        b1 = b1.add(weight.mul(b));
        weight = FloatVector.fromArray(SPECIES, weights, at + 2 * LANES);
        a2 = a2.add(weight.mul(a));
        b2 = b2.add(weight.mul(b));
        weight = FloatVector.fromArray(SPECIES, weights, at + 3 * LANES);
        a3 = a3.add(weight.mul(a));
        b3 = b3.add(weight.mul(b));
      }
      first = out.start() + row * out.rowStep() + column;
      second = first + down * out.rowStep();
      a0.blend(least, a0.lt(least)).intoArray(results, first);
      a1.blend(least, a1.lt(least)).intoArray(results, first + LANES);
      a2.blend(least, a2.lt(least)).intoArray(results, first + 2 * LANES);
      a3.blend(least, a3.lt(least)).intoArray(results, first + 3 * LANES);
      b0.blend(least, b0.lt(least)).intoArray(results, second);
      b1.blend(least, b1.lt(least)).intoArray(results, second + LANES);
      b2.blend(least, b2.lt(least)).intoArray(results, second + 2 * LANES);
      b3.blend(least, b3.lt(least)).intoArray(results, second + 3 * LANES);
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
      for (int i = 0; i < depth; i++, at += right.rowStep()) {
        FloatVector weight = FloatVector.fromArray(SPECIES, weights, at);
        a = a.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + i])));
        b = b.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + i + step])));
        c = c.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + i + 2 * step])));
        d = d.add(weight.mul(FloatVector.broadcast(SPECIES, factors[from + i + 3 * step])));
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
