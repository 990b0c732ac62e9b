package org.nakade.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Solution;

/** For many problems: a line for each, then a summary. */
public final class ListReport implements Report {
  private final PrintWriter out;
  private final PrintWriter err;
  private final long started = System.nanoTime();
  private final Map<Outcome, Long> outcomes = new EnumMap<>(Outcome.class);
  private long solved;
  private long unknown;
  private long errors;

  public ListReport(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public void add(Answer answer) {
    if (answer instanceof Answer.Searched searched) {
      tally(searched.solution().verdict());
      out.println(searched.label() + ": " + Sentences.verdict(searched.solution()));
      out.flush();
    } else if (answer instanceof Answer.Failed failed) {
      errors++;
      err.println(failed.text());
      err.flush();
    }
  }

  @Override
  public void finish() {
    List<String> kinds = new ArrayList<>();
    outcomes.forEach((outcome, count) -> kinds.add(count + " " + PlainText.word(outcome)));
    out.println();
    out.println(
        PlainText.count(solved + unknown + errors, "problem")
            + " in "
            + PlainText.duration((System.nanoTime() - started) / 1e6)
            + ": "
            + solved
            + " solved"
            + (kinds.isEmpty() ? "" : " (" + String.join(", ", kinds) + ")")
            + (unknown == 0 ? "" : ", " + unknown + " unknown")
            + (errors == 0 ? "" : ", " + PlainText.count(errors, "error"))
            + ".");
    out.flush();
  }

  private void tally(Solution.Verdict verdict) {
    if (verdict instanceof Solution.Proved proved) {
      solved++;
      outcomes.merge(proved.outcome(), 1L, Long::sum);
    } else {
      unknown++;
    }
  }
}
