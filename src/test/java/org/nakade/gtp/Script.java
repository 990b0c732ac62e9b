package org.nakade.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;

/** An engine in this process, limited by nodes, that is fed scripts and keeps its state. */
final class Script {
  private final Engine engine;

  Script() {
    this(1_000_000);
  }

  Script(long nodes) {
    engine =
        new Engine(
            new EngineSettings(
                "1.2.3",
                SearchSettings.of(Algorithm.DFPN),
                () -> Budget.ofNodes(nodes),
                failure -> {
                  throw new AssertionError(failure);
                }));
  }

  /** Everything that the engine writes for this input. */
  String output(InputStream input) {
    StringWriter out = new StringWriter();
    try {
      engine.run(input, new PrintWriter(out), new PrintWriter(Writer.nullWriter()));
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
    return out.toString();
  }

  /** The replies, such as "= B19" or "? illegal move", without the blanks at their ends. */
  List<String> replies(String... lines) {
    String output = output(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)));
    return Arrays.stream(output.split("\n\n")).map(String::strip).toList();
  }

  /** The text of the last reply. Every command must succeed. */
  String ask(String... lines) {
    List<String> replies = replies(lines);
    if (!replies.stream().allMatch(reply -> reply.startsWith("="))) {
      throw new AssertionError(List.of(lines) + " gave " + replies);
    }
    return replies.get(replies.size() - 1).substring(1).strip();
  }
}
