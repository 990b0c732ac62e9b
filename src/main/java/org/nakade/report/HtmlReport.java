package org.nakade.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.nakade.batch.LineFile;
import org.nakade.batch.OutputException;
import org.nakade.batch.OutputFile;

/** One page that needs nothing else. Its problems wait on disk until the page is written whole. */
public final class HtmlReport implements Report {
  private final OutputFile page;
  private final Mode mode;
  private final LineFile cards;
  private final Tally tally = new Tally();

  public HtmlReport(Path file, Mode mode) {
    this.page = new OutputFile(file, "the report");
    this.mode = mode;
    page.checkWritable();
    try {
      cards = LineFile.scratch();
    } catch (IOException failure) {
      throw page.failure(OutputException.reason(failure));
    }
  }

  @Override
  public void add(Answer answer) {
    try {
      cards.append(embedded(Card.of(answer)::write) + ",");
    } catch (IOException failure) {
      throw page.failure(OutputException.reason(failure));
    }
    tally.add(answer);
  }

  @Override
  public void finish() {
    finishEarly("");
  }

  @Override
  public void finishEarly(String reason) {
    String heading =
        embedded(
            json -> {
              json.writeStringField("title", "nakade " + mode.word());
              json.writeStringField("summary", tally.total() + ": " + tally.details(mode));
              json.writeStringField("caveat", reason);
            });
    String[] parts =
        resource("report.html")
            .replace("/*style*/", resource("report.css"))
            .replace("/*script*/", resource("board.js") + resource("report.js"))
            .split("/\\*data\\*/", -1);
    page.write(
        out -> {
          try (cards) {
            out.write((parts[0] + "[\n").getBytes(UTF_8));
            cards.from(0).transferTo(out);
            out.write((heading + "]" + parts[1]).getBytes(UTF_8));
          }
        });
  }

  /** Without a "less than" sign, no text can end the script element that holds it. */
  private static String embedded(JsonLines.Fields fields) {
    return JsonLines.line(fields).replace("<", "\\u003c");
  }

  private static String resource(String name) {
    try (InputStream in =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
