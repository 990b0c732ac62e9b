package org.nakade.training;

import static org.nakade.tsumego.network.Arithmetic.NO_FLOOR;

import org.nakade.tsumego.network.Arithmetic;
import org.nakade.tsumego.network.Matrix;

/**
 * Makes a step for a matrix equally long in all its directions. Otherwise one direction takes
 * nearly all of it, and deep towers learn slowly or fall apart. This is the Newton-Schulz iteration
 * of the Muon optimiser.
 */
final class Orthogonaliser {
  private static final int TURNS = 5;

  // The odd polynomial that is applied to each singular value, which takes them all near to 1.
  private static final float FIRST_POWER = 3.4445f;
  private static final float THIRD_POWER = -4.775f;
  private static final float FIFTH_POWER = 2.0315f;

  private final int columns;
  private final Matrix zeros;
  private final Matrix square;
  private final Matrix factor;
  private Matrix present;
  private Matrix next;

  /** For matrices of this many columns, and up to twice as many rows. */
  Orthogonaliser(int columns) {
    this.columns = columns;
    zeros = Matrix.of(1, columns).repeated();
    square = Matrix.of(columns, columns);
    factor = Matrix.of(columns, columns);
    present = Matrix.of(2 * columns, columns);
    next = Matrix.of(2 * columns, columns);
  }

  /** Turns the matrix that lies in {@code numbers} from {@code at} on. */
  void apply(float[] numbers, int at, int rows, Arithmetic math) {
    int count = rows * columns;
    double length = Float.MIN_NORMAL;
    for (int i = 0; i < count; i++) {
      length += (double) numbers[at + i] * numbers[at + i];
    }
    float scale = (float) (1 / Math.sqrt(length));
    for (int i = 0; i < count; i++) {
      present.data()[i] = scale * numbers[at + i];
    }
    for (int turn = 0; turn < TURNS; turn++) {
      turnOnce(rows, math);
    }
    System.arraycopy(present.data(), 0, numbers, at, count);
  }

  private void turnOnce(int rows, Arithmetic math) {
    math.product(
        zeros, present.transposed(rows, next.data()), present, columns, rows, NO_FLOOR, square);
    math.product(zeros, square, square, columns, columns, NO_FLOOR, factor);
    float[] factors = factor.data();
    float[] squares = square.data();
    for (int i = 0; i < factors.length; i++) {
      factors[i] = FIFTH_POWER * factors[i] + THIRD_POWER * squares[i];
    }
    for (int i = 0; i < columns; i++) {
      factors[factor.index(i, i)] += FIRST_POWER;
    }
    math.product(zeros, present, factor, rows, columns, NO_FLOOR, next);
    Matrix spare = present;
    present = next;
    next = spare;
  }
}
