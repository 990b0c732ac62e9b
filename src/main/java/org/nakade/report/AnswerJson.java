package org.nakade.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.grade.Grade;
import org.nakade.problem.answers.TreeEdit;
import org.nakade.tsumego.answer.AuditLevel;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.LibraryTwin;
import org.nakade.verify.Repair;
import org.nakade.verify.Verification;

/**
 * An answer's JSON fields. Programs and stored results rely on them; see docs/results.md. They are
 * streamed, since setting up Jackson's binding would lengthen every start by about a sixth.
 */
public final class AnswerJson {
  private AnswerJson() {}

  public static void write(JsonGenerator json, Answer answer, Mode mode) throws IOException {
    json.writeStringField("file", answer.source().file());
    json.writeNumberField("index", answer.source().index());
    if (answer instanceof Answer.Searched searched) {
      writeSolution(json, searched.solution());
      writePoints(json, "after", searched.after(), searched.solution().position().size());
      if (searched.mistake() != null) {
        writeMistake(json, searched.mistake(), searched.solution().position().size());
      }
      writeBoard(json, searched.solution().position());
      JsonLines.writeMillis(json, searched.millis());
    } else if (answer instanceof Answer.Checked checked) {
      writeVerification(json, checked);
      writeBoard(json, checked.verification().position());
      JsonLines.writeMillis(json, checked.millis());
    } else if (answer instanceof Answer.Graded graded) {
      writeGrade(json, graded.grade());
      json.writeStringField("status", "graded");
      json.writeStringField("toPlay", graded.toPlay().letter());
      writeBoard(json, graded.position());
      JsonLines.writeMillis(json, graded.millis());
    } else if (answer instanceof Answer.Failed failed) {
      json.writeStringField(mode == Mode.VERIFY ? "verdict" : "status", "error");
      if (mode == Mode.VERIFY) {
        JsonLines.writeStrings(json, "findings", List.of());
      }
      if (mode == Mode.GRADE) {
        json.writeNullField("difficulty");
        json.writeNullField("rank");
      }
      json.writeStringField("message", failed.message());
    }
    json.writeBooleanField("oneOfSeveral", answer.source().hasNeighbours());
    if (!answer.source().title().isEmpty()) {
      json.writeStringField("title", answer.source().title());
    }
  }

  public static void writeGrade(JsonGenerator json, Grade grade) throws IOException {
    json.writeNumberField("difficulty", grade.difficulty());
    json.writeStringField("rank", grade.rank().toString());
    json.writeStringField("basis", PlainText.word(grade.basis()));
    json.writeBooleanField("cutShort", grade.isCutShort());
  }

  private static void writeMistake(JsonGenerator json, Mistake mistake, BoardSize size)
      throws IOException {
    json.writeObjectFieldStart("mistake");
    json.writeNumberField("number", mistake.number());
    json.writeStringField("colour", mistake.play().colour().letter());
    json.writeStringField("move", size.vertex(mistake.play().point()));
    json.writeStringField("outcome", PlainText.word(mistake.outcome()));
    json.writeStringField("better", size.vertex(mistake.better()));
    json.writeStringField("betterOutcome", PlainText.word(mistake.betterOutcome()));
    json.writeEndObject();
  }

  private static void writeVerification(JsonGenerator json, Answer.Checked checked)
      throws IOException {
    Verification verification = checked.verification();
    BoardSize size = verification.position().size();
    Fate outcome = verification.outcome();
    json.writeStringField("verdict", PlainText.word(verification.verdict()));
    writeFindings(json, "findings", checked.news(), size);
    if (!checked.known().isEmpty()) {
      writeFindings(json, "knownFindings", checked.known(), size);
    }
    json.writeStringField("message", verification.message());
    json.writeStringField("marks", verification.marks());
    writePlays(json, "answer", verification.answer(), size);
    json.writeStringField("toPlay", verification.toPlay().letter());
    json.writeStringField("outcome", outcome == null ? null : PlainText.word(outcome));
    writeStake(json, verification.stake(), size);
    JsonLines.writeStrings(json, "assumptions", verification.assumptions());
    json.writeNumberField("nodes", verification.nodes());
    writeAudit(json, verification.audit());
    if (verification.repair() != null) {
      writeRepair(json, verification.repair(), size);
    }
  }

  private static void writeRepair(JsonGenerator json, Repair repair, BoardSize size)
      throws IOException {
    json.writeObjectFieldStart("repair");
    json.writeArrayFieldStart("changes");
    for (TreeEdit change : repair.changes()) {
      json.writeStartObject();
      json.writeStringField("action", PlainText.word(change.action()));
      writePlays(json, "line", change.line(), size);
      writePlays(json, "continuation", change.continuation(), size);
      json.writeStringField("outcome", change.outcome());
      json.writeStringField("message", change.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField("verdict", PlainText.word(repair.verdict()));
    writeFindings(json, "findings", repair.remaining(), size);
    json.writeStringField("message", repair.message());
    json.writeEndObject();
  }

  private static void writeAudit(JsonGenerator json, @Nullable AuditLevel audit)
      throws IOException {
    if (audit != null) {
      json.writeStringField("audit", PlainText.word(audit));
    }
  }

  private static void writeFindings(
      JsonGenerator json, String field, List<AnswerFinding> findings, BoardSize size)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (AnswerFinding finding : findings) {
      json.writeStartObject();
      json.writeStringField("severity", PlainText.word(finding.severity()));
      json.writeStringField("kind", finding.kind().label());
      writePlays(json, "line", finding.line(), size);
      writePlays(json, "refutation", finding.refutation(), size);
      if (!finding.better().isEmpty()) {
        writePlays(json, "better", finding.better(), size);
      }
      json.writeStringField("message", finding.message());
      LibraryTwin twin = finding.twin();
      if (twin != null) {
        json.writeObjectFieldStart("twin");
        json.writeStringField("file", twin.file());
        json.writeNumberField("index", twin.index());
        writeBoard(json, twin.position());
        json.writeEndObject();
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writePlays(JsonGenerator json, String field, List<Play> plays, BoardSize size)
      throws IOException {
    writePoints(json, field, Play.points(plays), size);
    json.writeStringField(field + "Colours", Play.letters(plays));
  }

  private static void writeStake(JsonGenerator json, Solution.@Nullable Stake stake, BoardSize size)
      throws IOException {
    json.writeStringField("goal", stake == null ? null : PlainText.word(stake.kind()));
    if (stake != null && stake.kind() == StakeKind.RACE) {
      writePoints(json, "rival", stake.rival(), size);
    } else if (stake != null && stake.takesOne()) {
      json.writeBooleanField("takesOne", true);
    }
    json.writeStringField("defender", stake == null ? null : stake.defender().letter());
    writePoints(json, "target", stake == null ? List.of() : stake.target(), size);
    writePoints(json, "region", stake == null ? List.of() : stake.region(), size);
  }

  public static void writeBoard(JsonGenerator json, Position position) throws IOException {
    json.writeObjectFieldStart("board");
    json.writeNumberField("width", position.size().width());
    json.writeNumberField("height", position.size().height());
    writePoints(json, "black", position.stones(Colour.BLACK), position.size());
    writePoints(json, "white", position.stones(Colour.WHITE), position.size());
    json.writeEndObject();
  }

  public static void writeSolution(JsonGenerator json, Solution solution) throws IOException {
    BoardSize size = solution.position().size();
    boolean solved = solution.verdict() instanceof Solution.Proved;
    json.writeStringField("status", solved ? "solved" : "unknown");
    json.writeStringField("toPlay", solution.toPlay().letter());
    if (solution.verdict() instanceof Solution.Proved proved) {
      writeProof(json, proved, size);
    } else if (solution.verdict() instanceof Solution.Unknown unknown) {
      writeUnknown(json, unknown, size);
    }
    writeStake(json, solution.stake(), size);
    JsonLines.writeStrings(json, "assumptions", solution.assumptions());
    json.writeNumberField("nodes", solution.nodes());
    writeAudit(json, solution.audit());
  }

  private static void writeProof(JsonGenerator json, Solution.Proved proved, BoardSize size)
      throws IOException {
    Fate ifPass = proved.ifPass();
    json.writeStringField("outcome", PlainText.word(proved.outcome()));
    json.writeStringField("ifPass", ifPass == null ? null : PlainText.word(ifPass));
    writeKo(json, proved.ko());
    writePoints(json, "moves", proved.moves(), size);
    json.writeBooleanField("everyMove", proved.everyMove());
    writePoints(json, "line", proved.line(), size);
    Solution.Details details = proved.details();
    writePoints(json, "kept", details.kept(), size);
    writePoints(json, "givenUp", details.givenUp(), size);
    json.writeStringField("confirmedIn", details.confirmedIn());
    if (details.endless() != null) {
      json.writeStringField("endless", PlainText.word(details.endless()));
    }
  }

  private static void writeUnknown(JsonGenerator json, Solution.Unknown unknown, BoardSize size)
      throws IOException {
    Point guess = unknown.guess();
    json.writeStringField("message", unknown.message());
    json.writeStringField("guess", guess == null ? null : size.vertex(guess));
    Solution.Outlook outlook = unknown.outlook();
    if (outlook != null) {
      json.writeNumberField("confidence", outlook.confidence());
      json.writeStringField("guessedOutcome", PlainText.word(outlook.outcome()));
      writePoints(json, "guessedLine", outlook.line(), size);
    }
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

  public static void writePoints(
      JsonGenerator json, String field, List<Point> points, BoardSize size) throws IOException {
    JsonLines.writeStrings(
        json, field, points.stream().map(point -> PlainText.vertex(size, point)).toList());
  }
}
