package org.nakade.tsumego.guess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.nakade.tsumego.network.Prospect;

class HunchTest {
  @Test
  void aWinningMoveThatTheNetworkOverlooksIsStillFound() {
    Hunch hunch = new Hunch(new Prospect(new int[] {5, 6}, new float[] {1, 1e-9f}, 0.5f, 0, null));
    Hunch even = new Hunch(new Prospect(new int[] {6}, new float[] {1}, 0.5f, 0, null));

    while (!hunch.isSettled() && hunch.visits() < 100) {
      int index = hunch.mostPromising();
      hunch.note(index, index == 0 ? even : Hunch.settled(false));
    }

    assertThat(hunch.move(hunch.favourite())).isEqualTo(6);
  }
}
