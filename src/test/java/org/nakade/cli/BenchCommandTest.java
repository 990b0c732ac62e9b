package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
  @Test
  void everyProblemIsSolvedAndTheTotalOfNodesRepeats() {
    int files = new File("problems").list((folder, name) -> name.endsWith(".sgf")).length;
    StringWriter out = new StringWriter();
    PrintWriter both = new PrintWriter(out);
    assertThat(Main.run(both, both, "bench", "--rounds", "2")).isZero();
    List<String> totals =
        out.toString().lines().map(line -> line.replaceAll("Round \\d: | in .*", "")).toList();
    assertThat(totals).hasSize(2).containsOnly(totals.get(0));
    assertThat(totals.get(0)).matches(files + " of " + files + " solved, [1-9][\\d,]+ nodes");
  }
}
