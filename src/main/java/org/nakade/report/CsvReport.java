package org.nakade.report;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.nakade.go.BoardSize;
import org.nakade.go.Play;
import org.nakade.tsumego.answer.Solution;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.Verification;

/** A table for a spreadsheet: a row for each problem, or for each of its findings. */
public final class CsvReport implements Report {
  private static final List<String> SOLVE_COLUMNS =
      List.of(
          "file",
          "index",
          "status",
          "message",
          "toPlay",
          "defender",
          "outcome",
          "ifPass",
          "ko",
          "moves",
          "line",
          "guess",
          "nodes",
          "millis",
          "goal",
          "confidence");
  private static final List<String> GRADE_COLUMNS =
      List.of("file", "index", "status", "message", "difficulty", "rank", "basis", "cutShort");
  private static final List<String> VERIFY_COLUMNS =
      List.of(
          "file",
          "index",
          "verdict",
          "message",
          "severity",
          "kind",
          "line",
          "refutation",
          "marks",
          "millis");

  /** Without it, Excel does not read a file as UTF-8. */
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]");

  private final PrintWriter out;
  private final List<String> columns;

  public CsvReport(PrintWriter out, Mode mode) {
    this.out = out;
    columns =
        switch (mode) {
          case SOLVE -> SOLVE_COLUMNS;
          case VERIFY -> VERIFY_COLUMNS;
          case GRADE -> GRADE_COLUMNS;
        };
    out.print(BYTE_ORDER_MARK);
    print(columns);
  }

  @Override
  public void add(Answer answer) {
    Map<String, String> row = new HashMap<>();
    row.put("file", answer.source().file());
    row.put("index", Integer.toString(answer.source().index()));
    row.put(columns.get(2), answer.word());
    if (answer instanceof Answer.Searched searched) {
      row.put("millis", Long.toString(Math.round(searched.millis())));
      addSolution(row, searched.solution());
    } else if (answer instanceof Answer.Checked checked) {
      row.put("millis", Long.toString(Math.round(checked.millis())));
      addFindings(row, checked);
    } else if (answer instanceof Answer.Graded graded) {
      row.put("status", "graded");
      row.put("difficulty", Long.toString(Math.round(graded.grade().difficulty())));
      row.put("rank", graded.grade().rank().toString());
      row.put("basis", PlainText.word(graded.grade().basis()));
      row.put("cutShort", Boolean.toString(graded.grade().isCutShort()));
      print(row);
    } else if (answer instanceof Answer.Failed failed) {
      row.put("message", failed.message());
      print(row);
    }
  }

  private void addSolution(Map<String, String> row, Solution solution) {
    BoardSize size = solution.position().size();
    Solution.Stake stake = solution.stake();
    row.put("toPlay", solution.toPlay().letter());
    row.put("defender", stake == null ? "" : stake.defender().letter());
    row.put("goal", stake == null ? "" : PlainText.word(stake.kind()));
    row.put("nodes", Long.toString(solution.nodes()));
    if (solution.verdict() instanceof Solution.Proved proved) {
      row.put("status", "solved");
      row.put("outcome", PlainText.word(proved.outcome()));
      row.put("ifPass", proved.ifPass() == null ? "" : PlainText.word(proved.ifPass()));
      row.put("ko", proved.ko() == null ? "" : PlainText.word(proved.ko().kind()));
      row.put("moves", PlainText.vertices(size, proved.moves()));
      row.put("line", PlainText.vertices(size, proved.line()));
    } else if (solution.verdict() instanceof Solution.Unknown unknown) {
      row.put("message", unknown.message());
      row.put("guess", unknown.guess() == null ? "" : size.vertex(unknown.guess()));
      Solution.Outlook outlook = unknown.outlook();
      row.put("confidence", outlook == null ? "" : Double.toString(outlook.confidence()));
    }
    print(row);
  }

  private void addFindings(Map<String, String> row, Answer.Checked answer) {
    Verification result = answer.verification();
    BoardSize size = result.position().size();
    row.put("marks", result.marks());
    row.put("message", Objects.requireNonNullElse(result.message(), ""));
    if (answer.news().isEmpty() || answer.isUnknown()) {
      print(row);
    }
    for (AnswerFinding finding : answer.news()) {
      row.put("message", finding.message());
      row.put("severity", PlainText.word(finding.severity()));
      row.put("kind", finding.kind().label());
      row.put("line", PlainText.vertices(size, Play.points(finding.line())));
      row.put("refutation", PlainText.vertices(size, Play.points(finding.refutation())));
      print(row);
    }
  }

  private void print(Map<String, String> row) {
    print(columns.stream().map(column -> asText(row.getOrDefault(column, ""))).toList());
  }

  private void print(List<String> cells) {
    out.print(CSVFormat.RFC4180.format(cells.toArray()) + "\r\n");
    out.flush();
  }

  /** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
  private static String asText(String cell) {
    return (FORMULA.matcher(cell).lookingAt() ? "'" : "") + PlainText.of(cell);
  }
}
