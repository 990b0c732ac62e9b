package org.nakade.report;

import java.io.PrintWriter;

/** A line of JSON for each problem. */
public final class JsonReport implements Report {
  private final JsonLines lines;
  private final Mode mode;

  public JsonReport(PrintWriter out, Mode mode) {
    this.mode = mode;
    lines = new JsonLines(out);
  }

  @Override
  public void add(Answer answer) {
    lines.write(json -> AnswerJson.write(json, answer, mode));
  }
}
