package org.nakade.tsumego.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Both kinds of arithmetic must give the very numbers of the textbook's loops. */
class ArithmeticTest {
  private final List<Arithmetic> kinds =
      List.of(new PlainArithmetic(), Processor.vectors().orElseThrow());

  @Property(tries = 40, shrinking = ShrinkingMode.OFF)
  void productsAreExactlyTheSame(@ForAll Random random) {
    int rows = 1 + random.nextInt(7);
    int depth = anyDepth(random);
    int columns = Arithmetic.BLOCK * (1 + random.nextInt(6));
    int room = rows == 1 ? 1 : rows + Arithmetic.SPARE_ROWS;
    float floor = random.nextBoolean() ? 0 : Arithmetic.NO_FLOOR;
    Matrix start =
        random.nextBoolean() ? any(room, columns, random) : any(1, columns, random).repeated();
    Matrix left = withZeros(room, depth, random);
    Matrix right = any(depth, 2 * columns, random).half(1);
    for (Arithmetic kind : kinds) {
      Matrix out = Matrix.of(room, 2 * columns).half(1);
      kind.product(start, left, right, rows, depth, floor, out);
      for (int cell = 0; cell < rows * columns; cell++) {
        float sum = start.get(cell / columns, cell % columns);
        for (int i = 0; i < depth; i++) {
          sum += left.get(cell / columns, i) * right.get(i, cell % columns);
        }
        assertThat(out.get(cell / columns, cell % columns)).isEqualTo(Math.max(floor, sum));
      }
    }
  }

  @Property(tries = 20, shrinking = ShrinkingMode.OFF)
  void sumsAreExactlyTheSame(@ForAll Random random) {
    int columns = Tower.Size.CHANNEL_STEP * (1 + random.nextInt(6));
    Matrix table = any(5, 2 * columns, random).half(1);
    short[] lists = {9, 3, 4, 0, 2, 0, 1, 3};
    for (Arithmetic kind : kinds) {
      Matrix out = Matrix.of(3, columns);
      kind.sum(lists, 1, 3, table, 0, out);
      for (int column = 0; column < columns; column++) {
        float first = table.get(4, column) + table.get(0, column) + table.get(2, column);
        assertThat(out.get(0, column)).isEqualTo(Math.max(0, first));
        assertThat(out.get(1, column)).isZero();
        assertThat(out.get(2, column)).isEqualTo(Math.max(0, table.get(3, column)));
      }
    }
  }

  @Property(tries = 20, shrinking = ShrinkingMode.OFF)
  void spreadsAreExactlyTheSame(@ForAll Random random) {
    int columns = 32 * (1 + random.nextInt(4));
    Matrix terms = any(3, columns, random);
    Matrix before = any(3, columns, random);
    short[] lists = {2, 2, 0, 0, 1, 2};
    for (Arithmetic kind : kinds) {
      Matrix table = Matrix.in(before.data().clone(), 0, 3, columns);
      kind.spread(lists, 3, terms, table);
      for (int column = 0; column < columns; column++) {
        assertThat(table.get(0, column)).isEqualTo(before.get(0, column) + terms.get(0, column));
        assertThat(table.get(1, column)).isEqualTo(before.get(1, column));
        assertThat(table.get(2, column))
            .isEqualTo(before.get(2, column) + terms.get(0, column) + terms.get(2, column));
      }
    }
  }

  @Property(tries = 20, shrinking = ShrinkingMode.OFF)
  void crossedProductsAreExactlyTheSame(@ForAll Random random) {
    int rows = 1 + random.nextInt(3);
    int inputs = Arithmetic.BLOCK * (1 + random.nextInt(9));
    int columns = 32 * (1 + random.nextInt(4));
    Matrix left = withZeros(rows, inputs, random);
    Matrix right = any(rows, columns, random);
    Matrix before = any(inputs, columns, random);
    float[] expected = before.data().clone();
    for (int cell = 0; cell < expected.length; cell++) {
      for (int row = 0; row < rows; row++) {
        expected[cell] += left.get(row, cell / columns) * right.get(row, cell % columns);
      }
    }
    for (Arithmetic kind : kinds) {
      Matrix sums = Matrix.in(before.data().clone(), 0, inputs, columns);
      kind.addCrossed(left, right, rows, sums, new float[rows * inputs]);
      assertThat(sums.data()).isEqualTo(expected);
    }
  }

  /** Zeros are skipped in whole runs of 64 factors, and not in the rest. */
  private static int anyDepth(Random random) {
    return Math.max(1, 64 * random.nextInt(3) + 3 * random.nextInt(3));
  }

  private static Matrix withZeros(int rows, int columns, Random random) {
    Matrix matrix = any(rows, columns, random);
    for (int i = 0; i < matrix.data().length; i++) {
      matrix.data()[i] *= random.nextInt(2);
    }
    return matrix;
  }

  private static Matrix any(int rows, int columns, Random random) {
    Matrix matrix = Matrix.of(rows, columns);
    for (int i = 0; i < matrix.data().length; i++) {
      matrix.data()[i] = (float) random.nextGaussian();
    }
    return matrix;
  }
}
