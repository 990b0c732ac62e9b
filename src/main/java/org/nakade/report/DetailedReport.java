package org.nakade.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Play;
import org.nakade.tsumego.answer.AuditLevel;
import org.nakade.tsumego.answer.Solution;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.Verification;

/** For a lone problem: a diagram, the verdict, the main line and what was assumed. */
public final class DetailedReport implements Report {
  private static final int WIDTH = 80;

  private final PrintWriter out;
  private final PrintWriter err;

  public DetailedReport(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public void add(Answer answer) {
    if (answer instanceof Answer.Searched searched) {
      describe(searched);
      out.flush();
    } else if (answer instanceof Answer.Checked checked) {
      describe(checked);
      out.flush();
    } else if (answer instanceof Answer.Graded graded) {
      out.println(answer.source().label() + ": " + graded.sentence());
      out.flush();
    } else if (answer instanceof Answer.Failed failed) {
      err.println(failed.text());
      err.flush();
    }
  }

  private void describe(Answer.Searched answer) {
    Solution solution = answer.solution();
    List<Play> line =
        solution.verdict() instanceof Solution.Proved proved
            ? Play.alternating(solution.toPlay(), proved.line())
            : List.of();
    out.println(answer.label() + ": " + solution.toPlay().word() + " to play");
    printDiagram(new BoardDiagram(solution.position(), solution.stake(), line));
    Sentences.paragraphs(answer).forEach(this::printWrapped);
    printLine("Main line:", solution.position().size(), line, 0);
    if (solution.verdict() instanceof Solution.Unknown unknown && unknown.outlook() != null) {
      List<Play> guessed = Play.alternating(solution.toPlay(), unknown.outlook().line());
      printLine("Unproved line:", solution.position().size(), guessed, 0);
    }
    printEnd(solution.assumptions(), solution.audit(), solution.nodes(), answer.millis());
  }

  /** The diagram shows the gravest finding, or else the recorded answer. */
  private void describe(Answer.Checked answer) {
    Verification result = answer.verification();
    BoardSize size = result.position().size();
    List<AnswerFinding> findings = answer.news();
    List<Play> shown = findings.isEmpty() ? result.answer() : findings.get(0).moves();
    out.println(
        answer.source().label()
            + ": "
            + answer.word()
            + ", "
            + result.toPlay().word()
            + " to play");
    printDiagram(new BoardDiagram(result.position(), result.stake(), shown));
    for (AnswerFinding finding : findings) {
      printWrapped(Sentences.finding(finding));
      printLine("Line:", size, finding.line(), 0);
      printLine("Then:", size, finding.refutation(), finding.line().size());
      out.println();
    }
    List<String> repair = Sentences.repair(result);
    if (!repair.isEmpty()) {
      repair.forEach(this::printWrapped);
      out.println();
    }
    printWrapped(Sentences.verdict(answer));
    printLine("Recorded answer:", size, result.answer(), 0);
    printEnd(result.assumptions(), result.audit(), result.nodes(), answer.millis());
  }

  private void printDiagram(BoardDiagram diagram) {
    out.println();
    diagram.rows().forEach(out::println);
    out.println();
    if (!diagram.hiddenMoves().isEmpty()) {
      printWrapped(diagram.hiddenMoves());
    }
    out.println(diagram.legend());
    out.println();
  }

  private void printLine(String title, BoardSize size, List<Play> line, int movesBefore) {
    List<String> pieces = new ArrayList<>(List.of(title));
    for (int i = 0; i < line.size(); i++) {
      Play play = line.get(i);
      String vertex = PlainText.vertex(size, play.point());
      pieces.add(
          play.colour().word()
              + " "
              + (movesBefore + i + 1)
              + " "
              + vertex
              + (i + 1 < line.size() ? "," : "."));
    }
    if (!line.isEmpty()) {
      printWrapped(pieces);
    }
  }

  private void printEnd(
      List<String> assumptions, @Nullable AuditLevel audit, long nodes, double millis) {
    out.println();
    assumptions.forEach(assumption -> printWrapped(PlainText.of(assumption)));
    if (audit == AuditLevel.COMPLETE) {
      printWrapped("The audit answered every legal move under plain rules.");
    } else if (audit == AuditLevel.SAMPLED) {
      printWrapped(
          "The audit could not try every line within the limit. Those that it tried hold.");
    }
    out.println(PlainText.count(nodes, "node") + " in " + PlainText.duration(millis) + ".");
  }

  private void printWrapped(String text) {
    printWrapped(List.of(text.split(" ", -1)));
  }

  private void printWrapped(List<String> pieces) {
    StringBuilder row = new StringBuilder();
    for (String piece : pieces) {
      if (!row.isEmpty() && row.length() + 1 + piece.length() > WIDTH) {
        out.println(row);
        row.setLength(0);
      }
      row.append(row.isEmpty() ? "" : " ").append(piece);
    }
    out.println(row);
  }
}
