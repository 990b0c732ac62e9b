package org.nakade.tsumego.network;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.nakade.tsumego.network.Lanes.LANES;
import static org.nakade.tsumego.network.Lanes.SMALL;
import static org.nakade.tsumego.network.Lanes.SPECIES;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The loops for wide towers, on {@link #SPAN} columns that stay in registers. Two thirds of their
 * channels are zero, and skipping those changes no result.
 */
final class WideRows {
  /** Eight vectors, or four of the longest. */
  static final int SPAN = Math.min(64, 8 * LANES);

  private static final VectorSpecies<Integer> INTS = SPECIES.withLanes(int.class);
  private static final int[] BITS = IntStream.range(0, Integer.SIZE).map(bit -> 1 << bit).toArray();

  private WideRows() {}

  static void sum(
      short[] lists, int at, int rows, Matrix table, float floor, Matrix out, int column) {
    float[] terms = table.data();
    float[] results = out.data();
    int first = table.start() + column;
    int step = table.rowStep();
    for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
      FloatVector a0 = FloatVector.zero(SPECIES);
      FloatVector a1 = a0;
      FloatVector a2 = a0;
      FloatVector a3 = a0;
      FloatVector a4 = a0;
      FloatVector a5 = a0;
      FloatVector a6 = a0;
      FloatVector a7 = a0;

      for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
        int term = (first + lists[i] * step) & SMALL;
        a0 = a0.add(fromArray(SPECIES, terms, term));
        a1 = a1.add(fromArray(SPECIES, terms, term + LANES));
        a2 = a2.add(fromArray(SPECIES, terms, term + 2 * LANES));
        a3 = a3.add(fromArray(SPECIES, terms, term + 3 * LANES));
        if (SPAN > 4 * LANES) {
          a4 = a4.add(fromArray(SPECIES, terms, term + 4 * LANES));
          a5 = a5.add(fromArray(SPECIES, terms, term + 5 * LANES));
          a6 = a6.add(fromArray(SPECIES, terms, term + 6 * LANES));
          a7 = a7.add(fromArray(SPECIES, terms, term + 7 * LANES));
        }
      }
      int to = (out.start() + row * out.rowStep() + column) & SMALL;
      FloatVector least = broadcast(SPECIES, floor);
      a0.blend(least, a0.lt(least)).intoArray(results, to);
      a1.blend(least, a1.lt(least)).intoArray(results, to + LANES);
      a2.blend(least, a2.lt(least)).intoArray(results, to + 2 * LANES);
      a3.blend(least, a3.lt(least)).intoArray(results, to + 3 * LANES);
      if (SPAN > 4 * LANES) {
        a4.blend(least, a4.lt(least)).intoArray(results, to + 4 * LANES);
        a5.blend(least, a5.lt(least)).intoArray(results, to + 5 * LANES);
        a6.blend(least, a6.lt(least)).intoArray(results, to + 6 * LANES);
        a7.blend(least, a7.lt(least)).intoArray(results, to + 7 * LANES);
      }
    }
  }

  /**
   * One row of a product, for up to {@link #SPAN} columns of {@code left} from {@code first} on.
   */
  static void product(
      Matrix start,
      Matrix left,
      Matrix right,
      Matrix out,
      int row,
      int column,
      int first,
      int count) {
    float[] factors = left.data();
    float[] weights = right.data();
    int factor = left.index(row, first);
    long present = nonZeros(factors, factor, count);
    int top = right.index(first, column);
    int to = out.index(row, column) & SMALL;
    int from = start.index(row, column) & SMALL;
    FloatVector a0 = fromArray(SPECIES, start.data(), from);
    FloatVector a1 = fromArray(SPECIES, start.data(), from + LANES);
    FloatVector a2 = fromArray(SPECIES, start.data(), from + 2 * LANES);
    FloatVector a3 = fromArray(SPECIES, start.data(), from + 3 * LANES);
    FloatVector a4 = fromArray(SPECIES, start.data(), from + SPAN - 4 * LANES);
    FloatVector a5 = fromArray(SPECIES, start.data(), from + SPAN - 3 * LANES);
    FloatVector a6 = fromArray(SPECIES, start.data(), from + SPAN - 2 * LANES);
    FloatVector a7 = fromArray(SPECIES, start.data(), from + SPAN - LANES);
    int step = right.rowStep();
    for (int rest = Long.bitCount(present); rest > 0; rest--) {
      int i = Long.numberOfTrailingZeros(present);
      int at = (top + i * step) & SMALL;
      FloatVector times = broadcast(SPECIES, factors[factor + i]);
      a0 = a0.add(fromArray(SPECIES, weights, at).mul(times));
      a1 = a1.add(fromArray(SPECIES, weights, at + LANES).mul(times));
      a2 = a2.add(fromArray(SPECIES, weights, at + 2 * LANES).mul(times));
      a3 = a3.add(fromArray(SPECIES, weights, at + 3 * LANES).mul(times));
      if (SPAN > 4 * LANES) {
        a4 = a4.add(fromArray(SPECIES, weights, at + 4 * LANES).mul(times));
        a5 = a5.add(fromArray(SPECIES, weights, at + 5 * LANES).mul(times));
        a6 = a6.add(fromArray(SPECIES, weights, at + 6 * LANES).mul(times));
        a7 = a7.add(fromArray(SPECIES, weights, at + 7 * LANES).mul(times));
      }
      present &= present - 1;
    }
    float[] results = out.data();
    a0.intoArray(results, to);
    a1.intoArray(results, to + LANES);
    a2.intoArray(results, to + 2 * LANES);
    a3.intoArray(results, to + 3 * LANES);
    if (SPAN > 4 * LANES) {
      a4.intoArray(results, to + 4 * LANES);
      a5.intoArray(results, to + 5 * LANES);
      a6.intoArray(results, to + 6 * LANES);
      a7.intoArray(results, to + 7 * LANES);
    }
  }

  /** Apart from the product, whose sums leave no register for the floor. */
  static void raise(float floor, int rows, int columns, Matrix out) {
    float[] results = out.data();
    FloatVector least = broadcast(SPECIES, floor);
    for (int column = 0; column < columns; column += SPAN) {
      for (int row = 0; row < rows; row++) {
        int at = out.index(row, column) & SMALL;
        FloatVector a0 = fromArray(SPECIES, results, at);
        FloatVector a1 = fromArray(SPECIES, results, at + LANES);
        FloatVector a2 = fromArray(SPECIES, results, at + 2 * LANES);
        FloatVector a3 = fromArray(SPECIES, results, at + 3 * LANES);
        FloatVector a4 = fromArray(SPECIES, results, at + SPAN - 4 * LANES);
        FloatVector a5 = fromArray(SPECIES, results, at + SPAN - 3 * LANES);
        FloatVector a6 = fromArray(SPECIES, results, at + SPAN - 2 * LANES);
        FloatVector a7 = fromArray(SPECIES, results, at + SPAN - LANES);
        a0.blend(least, a0.lt(least)).intoArray(results, at);
        a1.blend(least, a1.lt(least)).intoArray(results, at + LANES);
        a2.blend(least, a2.lt(least)).intoArray(results, at + 2 * LANES);
        a3.blend(least, a3.lt(least)).intoArray(results, at + 3 * LANES);
        if (SPAN > 4 * LANES) {
          a4.blend(least, a4.lt(least)).intoArray(results, at + 4 * LANES);
          a5.blend(least, a5.lt(least)).intoArray(results, at + 5 * LANES);
          a6.blend(least, a6.lt(least)).intoArray(results, at + 6 * LANES);
          a7.blend(least, a7.lt(least)).intoArray(results, at + 7 * LANES);
        }
      }
    }
  }

  /** What one row adds, for up to {@link #SPAN} columns of {@code left} from {@code first} on. */
  static void addCrossed(
      Matrix left, Matrix right, Matrix sums, int row, int column, int first, int count) {
    float[] factors = left.data();
    float[] results = sums.data();
    int factor = left.index(row, first);
    long present = nonZeros(factors, factor, count);
    int top = sums.index(first, column);
    int from = right.index(row, column) & SMALL;
    FloatVector a0 = fromArray(SPECIES, right.data(), from);
    FloatVector a1 = fromArray(SPECIES, right.data(), from + LANES);
    FloatVector a2 = fromArray(SPECIES, right.data(), from + 2 * LANES);
    FloatVector a3 = fromArray(SPECIES, right.data(), from + 3 * LANES);
    FloatVector a4 = fromArray(SPECIES, right.data(), from + SPAN - 4 * LANES);
    FloatVector a5 = fromArray(SPECIES, right.data(), from + SPAN - 3 * LANES);
    FloatVector a6 = fromArray(SPECIES, right.data(), from + SPAN - 2 * LANES);
    FloatVector a7 = fromArray(SPECIES, right.data(), from + SPAN - LANES);
    int step = sums.rowStep();
    for (int rest = Long.bitCount(present); rest > 0; rest--) {
      int i = Long.numberOfTrailingZeros(present);
      int at = (top + i * step) & SMALL;
      FloatVector times = broadcast(SPECIES, factors[factor + i]);
      fromArray(SPECIES, results, at).add(a0.mul(times)).intoArray(results, at);
      fromArray(SPECIES, results, at + LANES).add(a1.mul(times)).intoArray(results, at + LANES);
      fromArray(SPECIES, results, at + 2 * LANES)
          .add(a2.mul(times))
          .intoArray(results, at + 2 * LANES);
      fromArray(SPECIES, results, at + 3 * LANES)
          .add(a3.mul(times))
          .intoArray(results, at + 3 * LANES);
      if (SPAN > 4 * LANES) {
        fromArray(SPECIES, results, at + 4 * LANES)
            .add(a4.mul(times))
            .intoArray(results, at + 4 * LANES);
        fromArray(SPECIES, results, at + 5 * LANES)
            .add(a5.mul(times))
            .intoArray(results, at + 5 * LANES);
        fromArray(SPECIES, results, at + 6 * LANES)
            .add(a6.mul(times))
            .intoArray(results, at + 6 * LANES);
        fromArray(SPECIES, results, at + 7 * LANES)
            .add(a7.mul(times))
            .intoArray(results, at + 7 * LANES);
      }
      present &= present - 1;
    }
  }

  static void spread(short[] lists, int rows, Matrix terms, Matrix table, int column) {
    float[] results = table.data();
    for (int row = 0, list = 0; row < rows; row++, list += 1 + lists[list]) {
      int from = terms.index(row, column) & SMALL;
      FloatVector a0 = fromArray(SPECIES, terms.data(), from);
      FloatVector a1 = fromArray(SPECIES, terms.data(), from + LANES);
      FloatVector a2 = fromArray(SPECIES, terms.data(), from + 2 * LANES);
      FloatVector a3 = fromArray(SPECIES, terms.data(), from + 3 * LANES);
      FloatVector a4 = fromArray(SPECIES, terms.data(), from + SPAN - 4 * LANES);
      FloatVector a5 = fromArray(SPECIES, terms.data(), from + SPAN - 3 * LANES);
      FloatVector a6 = fromArray(SPECIES, terms.data(), from + SPAN - 2 * LANES);
      FloatVector a7 = fromArray(SPECIES, terms.data(), from + SPAN - LANES);
      for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
        int at = (table.start() + lists[i] * table.rowStep() + column) & SMALL;
        fromArray(SPECIES, results, at).add(a0).intoArray(results, at);
        fromArray(SPECIES, results, at + LANES).add(a1).intoArray(results, at + LANES);
        fromArray(SPECIES, results, at + 2 * LANES).add(a2).intoArray(results, at + 2 * LANES);
        fromArray(SPECIES, results, at + 3 * LANES).add(a3).intoArray(results, at + 3 * LANES);
        if (SPAN > 4 * LANES) {
          fromArray(SPECIES, results, at + 4 * LANES).add(a4).intoArray(results, at + 4 * LANES);
          fromArray(SPECIES, results, at + 5 * LANES).add(a5).intoArray(results, at + 5 * LANES);
          fromArray(SPECIES, results, at + 6 * LANES).add(a6).intoArray(results, at + 6 * LANES);
          fromArray(SPECIES, results, at + 7 * LANES).add(a7).intoArray(results, at + 7 * LANES);
        }
      }
    }
  }

  /** A bit for each number that may not be zero. */
  private static long nonZeros(float[] numbers, int at, int count) {
    if (count < SPAN) {
      return (1L << count) - 1;
    }
    return Integer.toUnsignedLong(half(numbers, at))
        | (long) half(numbers, at + SPAN / 2) << (SPAN / 2);
  }

  /** Those bits for half a span. With a loop, it would be slow if it were compiled very early. */
  private static int half(float[] numbers, int at) {
    IntVector zero = IntVector.zero(INTS);
    IntVector bits =
        IntVector.fromArray(INTS, BITS, 0)
            .blend(zero, fromArray(SPECIES, numbers, at).reinterpretAsInts().eq(zero));
    bits =
        bits.or(
            IntVector.fromArray(INTS, BITS, LANES)
                .blend(zero, fromArray(SPECIES, numbers, at + LANES).reinterpretAsInts().eq(zero)));
    if (SPAN > 4 * LANES) {
      bits =
          bits.or(
              IntVector.fromArray(INTS, BITS, 2 * LANES)
                  .blend(
                      zero,
                      fromArray(SPECIES, numbers, at + 2 * LANES).reinterpretAsInts().eq(zero)));
      bits =
          bits.or(
              IntVector.fromArray(INTS, BITS, 3 * LANES)
                  .blend(
                      zero,
                      fromArray(SPECIES, numbers, at + 3 * LANES).reinterpretAsInts().eq(zero)));
    }
    return bits.reduceLanes(VectorOperators.OR);
  }
}
