package org.nakade.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.tsumego.Ko;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Solution;
import org.nakade.verify.Finding;
import org.nakade.verify.Verification;

/** A line of JSON for each problem. Programs rely on the fields; see docs/commands.md. */
public final class JsonReport implements Report {
  private final JsonLines lines;
  private final Mode mode;

  public JsonReport(PrintWriter out, Mode mode) {
    this.mode = mode;
    lines = new JsonLines(out);
  }

  @Override
  public void add(Answer answer) {
    lines.write(
        json -> {
          json.writeStringField("file", answer.source().file());
          json.writeNumberField("index", answer.source().index());
          if (answer instanceof Answer.Searched searched) {
            writeSolution(json, searched.solution());
            JsonLines.writeMillis(json, searched.millis());
          } else if (answer instanceof Answer.Checked checked) {
            writeVerification(json, checked.verification());
            JsonLines.writeMillis(json, checked.millis());
          } else if (answer instanceof Answer.Failed failed) {
            json.writeStringField(mode == Mode.SOLVE ? "status" : "verdict", "error");
            if (mode == Mode.VERIFY) {
              JsonLines.writeStrings(json, "findings", List.of());
            }
            json.writeStringField("message", failed.message());
          }
        });
  }

  private static void writeVerification(JsonGenerator json, Verification verification)
      throws IOException {
    BoardSize size = verification.position().size();
    Solution.Stake stake = verification.stake();
    Outcome outcome = verification.outcome();
    json.writeStringField("verdict", PlainText.word(verification.verdict()));
    json.writeArrayFieldStart("findings");
    for (Finding finding : verification.findings()) {
      json.writeStartObject();
      json.writeStringField("severity", PlainText.word(finding.severity()));
      json.writeStringField("kind", finding.kind().label());
      writePoints(json, "line", finding.line().stream().map(Play::point).toList(), size);
      writePoints(
          json, "refutation", finding.refutation().stream().map(Play::point).toList(), size);
      json.writeStringField("message", finding.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField("message", verification.message());
    json.writeStringField("marks", verification.marks());
    json.writeStringField("toPlay", verification.toPlay().letter());
    json.writeStringField("defender", stake == null ? null : stake.defender().letter());
    json.writeStringField("outcome", outcome == null ? null : PlainText.word(outcome));
    writePoints(json, "target", stake == null ? List.of() : stake.target(), size);
    writePoints(json, "region", stake == null ? List.of() : stake.region(), size);
    JsonLines.writeStrings(json, "assumptions", verification.assumptions());
    json.writeNumberField("nodes", verification.nodes());
  }

  private static void writeSolution(JsonGenerator json, Solution solution) throws IOException {
    BoardSize size = solution.position().size();
    Solution.Stake stake = solution.stake();
    boolean solved = solution.verdict() instanceof Solution.Proved;
    json.writeStringField("status", solved ? "solved" : "unknown");
    json.writeStringField("toPlay", solution.toPlay().letter());
    json.writeStringField("defender", stake == null ? null : stake.defender().letter());
    if (solution.verdict() instanceof Solution.Proved proved) {
      writeProof(json, proved, size);
    } else if (solution.verdict() instanceof Solution.Unknown unknown) {
      writeUnknown(json, unknown, size);
    }
    writePoints(json, "target", stake == null ? List.of() : stake.target(), size);
    writePoints(json, "region", stake == null ? List.of() : stake.region(), size);
    JsonLines.writeStrings(json, "assumptions", solution.assumptions());
    json.writeNumberField("nodes", solution.nodes());
  }

  private static void writeProof(JsonGenerator json, Solution.Proved proved, BoardSize size)
      throws IOException {
    Outcome ifPass = proved.ifPass();
    json.writeStringField("outcome", PlainText.word(proved.outcome()));
    json.writeStringField("ifPass", ifPass == null ? null : PlainText.word(ifPass));
    writeKo(json, proved.ko());
    writePoints(json, "moves", proved.moves(), size);
    json.writeBooleanField("everyMove", proved.everyMove());
    writePoints(json, "line", proved.line(), size);
  }

  private static void writeUnknown(JsonGenerator json, Solution.Unknown unknown, BoardSize size)
      throws IOException {
    Point guess = unknown.guess();
    json.writeStringField("message", unknown.message());
    json.writeStringField("guess", guess == null ? null : size.vertex(guess));
    json.writeNullField("outcome");
    json.writeNullField("ifPass");
    json.writeNullField("ko");
    writePoints(json, "moves", List.of(), size);
    writePoints(json, "line", List.of(), size);
  }

  private static void writeKo(JsonGenerator json, @Nullable Ko ko) throws IOException {
    if (ko == null) {
      json.writeNullField("ko");
      return;
    }
    json.writeObjectFieldStart("ko");
    json.writeStringField("kind", PlainText.word(ko.kind()));
    json.writeStringField("takesFirst", ko.takesFirst().letter());
    json.writeStringField("behind", ko.behind().letter());
    json.writeNumberField("threats", ko.threats());
    json.writeNumberField("approachMoves", ko.approachMoves());
    json.writeEndObject();
  }

  private static void writePoints(
      JsonGenerator json, String field, List<Point> points, BoardSize size) throws IOException {
    JsonLines.writeStrings(json, field, points.stream().map(size::vertex).toList());
  }
}
