package org.nakade.tsumego.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WeightsFileTest {
  private static final int VERSION_AT = 15;

  private final byte[] file =
      WeightsFile.write(((TowerNetwork) Network.builtIn()).with(Knob.SLACK, 0.375f));

  @Test
  void whatIsReadIsWrittenAgain() throws IOException {
    TowerNetwork read = (TowerNetwork) Network.of(file);

    assertThat(read.knob(Knob.SLACK)).isEqualTo(0.375f);
    assertThat(WeightsFile.write(read)).isEqualTo(file);
  }

  @Test
  void damageIsNamed() {
    assertRefused(Arrays.copyOf(file, file.length - 1), "ends too soon");
    assertRefused(Arrays.copyOf(file, VERSION_AT + 2), "ends too soon");
    assertRefused(Arrays.copyOf(file, file.length + 1), "longer than its header says");
    assertRefused(new byte[0], "does not hold weights");
    assertRefused(withInt(VERSION_AT, 3), "version 3");
    assertRefused(withInt(VERSION_AT + 4, 17), "header is damaged");
    assertRefused(withInt(VERSION_AT + 24, Float.floatToIntBits(Float.NaN)), "header is damaged");
  }

  /**
   * The defender's weights, in 256ths, are chosen so that a pattern's row feeds one channel, that a
   * unit, and that the score.
   */
  @Test
  void weightsWithoutAHeaderAreReadAsTheFirstReleaseLaidThemOut() throws IOException {
    int moveFacts = 3100 * 4 * 32;
    int turnFacts = moveFacts + 512 * 32;
    int outputs = turnFacts + 192 * 16 + 32 * 16 + 17 * 16;
    int units = outputs + 17 * 16;
    ByteBuffer old = ByteBuffer.allocate(1_671_360);
    old.asShortBuffer()
        .put((7 * 4 + 2) * 32 + 5, (short) 128)
        .put(units + 5 * 16 + 3, (short) 512)
        .put(units + 32 * 16 + 3, (short) 768)
        .put(outputs + 16 * 16 + 2, (short) 1024);
    PositionGraph graph = new PositionGraph();
    short[] lists = graph.lists();
    lists[0] = PositionGraph.ROWS_PER_POINT;
    lists[1] = 7;
    Arrays.fill(lists, 13, 16, (short) PositionGraph.POINT_ROWS);
    lists[16] = 2;
    Arrays.fill(lists, 17, 19, (short) PositionGraph.TURN_ROWS);
    graph.describe(true, 1, 2, 19, 21);

    Forecast forecast = Network.of(old.array()).newEvaluator().evaluate(graph);

    assertThat(forecast.ofMove(0, Forecast.WINS)).isCloseTo(0.5f * 2 * 3, within(1e-6f));
    assertThat(forecast.ofPosition(Forecast.WORK_TO_WIN)).isEqualTo(4);
  }

  private byte[] withInt(int at, int value) {
    return ByteBuffer.wrap(file.clone()).putInt(at, value).array();
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatIOException().isThrownBy(() -> Network.of(bytes)).withMessageContaining(cause);
  }
}
