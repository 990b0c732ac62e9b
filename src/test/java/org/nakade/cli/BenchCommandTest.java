package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
  /** A refactoring leaves this as it is. A change to the search states the new total. */
  private static final String FINGERPRINT = "42 of 42 solved, 372,511 nodes";

  @Test
  void theTotalOfNodesIsTheSearchsFingerprint() {
    StringWriter out = new StringWriter();
    PrintWriter both = new PrintWriter(out);
    assertThat(Main.run(both, both, "bench", "--rounds", "1")).isZero();
    assertThat(out.toString()).startsWith("Round 1: " + FINGERPRINT + " in ");
  }
}
