package org.nakade.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.tsumego.Solution;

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
    } else if (answer instanceof Answer.Failed failed) {
      err.println(failed.text());
      err.flush();
    }
  }

  private void describe(Answer.Searched answer) {
    Solution solution = answer.solution();
    BoardDiagram diagram = new BoardDiagram(solution);
    out.println(answer.label() + ": " + solution.toPlay().word() + " to play");
    out.println();
    diagram.rows().forEach(out::println);
    out.println();
    out.println(diagram.legend());
    out.println();
    printWrapped(Sentences.verdict(solution));
    if (solution.verdict() instanceof Solution.Proved proved && !proved.line().isEmpty()) {
      printWrapped(mainLine(solution, proved.line()));
    }
    out.println();
    solution.assumptions().forEach(assumption -> printWrapped(PlainText.of(assumption)));
    out.println(
        PlainText.count(solution.nodes(), "node")
            + " in "
            + PlainText.duration(answer.millis())
            + ".");
  }

  /** The list also holds the moves that the diagram cannot: passes, and points played again. */
  private static List<String> mainLine(Solution solution, List<Point> line) {
    List<String> pieces = new ArrayList<>(List.of("Main line:"));
    Colour mover = solution.toPlay();
    for (int i = 0; i < line.size(); i++) {
      String vertex = solution.position().size().vertex(line.get(i));
      pieces.add(mover.word() + " " + (i + 1) + " " + vertex + (i + 1 < line.size() ? "," : "."));
      mover = mover.opponent();
    }
    return pieces;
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
