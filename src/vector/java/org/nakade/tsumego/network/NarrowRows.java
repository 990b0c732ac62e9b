package org.nakade.tsumego.network;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.nakade.tsumego.network.Lanes.LANES;
import static org.nakade.tsumego.network.Lanes.SMALL;
import static org.nakade.tsumego.network.Lanes.SPECIES;

import jdk.incubator.vector.FloatVector;

/** The loops for narrow towers, on {@link #SPAN} columns at a time. */
final class NarrowRows {
  /** Two vectors, or one of the longest. */
  static final int SPAN = Math.min(Arithmetic.BLOCK, 2 * LANES);

  private NarrowRows() {}

  /** For all columns from this one on, two spans at a time while there are so many. */
  static void sum(
      short[] lists, int at, int rows, Matrix table, float floor, Matrix out, int column) {
    float[] terms = table.data();
    float[] results = out.data();
    int step = table.rowStep();
    FloatVector least = broadcast(SPECIES, floor);
    int done = column;
    for (; done + 2 * SPAN <= out.columns(); done += 2 * SPAN) {
      int first = table.start() + done;
      for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
        FloatVector a0 = FloatVector.zero(SPECIES);
        FloatVector a1 = a0;
        FloatVector b0 = a0;
        FloatVector b1 = a0;
        for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
          int term = (first + lists[i] * step) & SMALL;
          a0 = a0.add(fromArray(SPECIES, terms, term));
          a1 = a1.add(fromArray(SPECIES, terms, term + SPAN - LANES));
          b0 = b0.add(fromArray(SPECIES, terms, term + SPAN));
          b1 = b1.add(fromArray(SPECIES, terms, term + 2 * SPAN - LANES));
        }
        int to = (out.start() + row * out.rowStep() + done) & SMALL;
        a0.blend(least, a0.lt(least)).intoArray(results, to);
        a1.blend(least, a1.lt(least)).intoArray(results, to + SPAN - LANES);
        b0.blend(least, b0.lt(least)).intoArray(results, to + SPAN);
        b1.blend(least, b1.lt(least)).intoArray(results, to + 2 * SPAN - LANES);
      }
    }
    if (done < out.columns()) {
      int first = table.start() + done;
      for (int row = 0, list = at; row < rows; row++, list += 1 + lists[list]) {
        FloatVector a0 = FloatVector.zero(SPECIES);
        FloatVector a1 = a0;
        for (int i = list + 1, last = list + lists[list]; i <= last; i++) {
          int term = (first + lists[i] * step) & SMALL;
          a0 = a0.add(fromArray(SPECIES, terms, term));
          a1 = a1.add(fromArray(SPECIES, terms, term + SPAN - LANES));
        }
        int to = (out.start() + row * out.rowStep() + done) & SMALL;
        a0.blend(least, a0.lt(least)).intoArray(results, to);
        a1.blend(least, a1.lt(least)).intoArray(results, to + SPAN - LANES);
      }
    }
  }

  /** Four rows at a time. A single row is worked out four times over, which takes no longer. */
  static void product(
      Matrix start,
      Matrix left,
      Matrix right,
      int rows,
      int depth,
      float floor,
      Matrix out,
      int column) {
    float[] factors = left.data();
    float[] weights = right.data();
    int down = rows == 1 ? 0 : 1;
    for (int row = 0; row < rows; row += 4) {
      int from = start.index(row, column);
      int step = down * start.rowStep();
      FloatVector a0 = fromArray(SPECIES, start.data(), from);
      FloatVector a1 = fromArray(SPECIES, start.data(), from + SPAN - LANES);
      FloatVector b0 = fromArray(SPECIES, start.data(), from + step);
      FloatVector b1 = fromArray(SPECIES, start.data(), from + step + SPAN - LANES);
      FloatVector c0 = fromArray(SPECIES, start.data(), from + 2 * step);
      FloatVector c1 = fromArray(SPECIES, start.data(), from + 2 * step + SPAN - LANES);
      FloatVector d0 = fromArray(SPECIES, start.data(), from + 3 * step);
      FloatVector d1 = fromArray(SPECIES, start.data(), from + 3 * step + SPAN - LANES);

      from = left.start() + row * left.rowStep();
      step = down * left.rowStep();
      for (int i = 0, at = right.start() + column; i < depth; i++, at += right.rowStep()) {
        FloatVector low = fromArray(SPECIES, weights, at & SMALL);
        FloatVector high = fromArray(SPECIES, weights, (at & SMALL) + SPAN - LANES);
        FloatVector times = broadcast(SPECIES, factors[from + i]);
        a0 = a0.add(low.mul(times));
        a1 = a1.add(high.mul(times));
        times = broadcast(SPECIES, factors[from + i + step]);
        b0 = b0.add(low.mul(times));
        b1 = b1.add(high.mul(times));
        times = broadcast(SPECIES, factors[from + i + 2 * step]);
        c0 = c0.add(low.mul(times));
        c1 = c1.add(high.mul(times));
        times = broadcast(SPECIES, factors[from + i + 3 * step]);
        d0 = d0.add(low.mul(times));
        d1 = d1.add(high.mul(times));
      }
      FloatVector least = broadcast(SPECIES, floor);
      int to = out.start() + row * out.rowStep() + column;
      step = down * out.rowStep();
      a0.blend(least, a0.lt(least)).intoArray(out.data(), to);
      b0.blend(least, b0.lt(least)).intoArray(out.data(), to + step);
      c0.blend(least, c0.lt(least)).intoArray(out.data(), to + 2 * step);
      d0.blend(least, d0.lt(least)).intoArray(out.data(), to + 3 * step);
      if (SPAN > LANES) {
        a1.blend(least, a1.lt(least)).intoArray(out.data(), to + LANES);
        b1.blend(least, b1.lt(least)).intoArray(out.data(), to + step + LANES);
        c1.blend(least, c1.lt(least)).intoArray(out.data(), to + 2 * step + LANES);
        d1.blend(least, d1.lt(least)).intoArray(out.data(), to + 3 * step + LANES);
      }
    }
  }
}
