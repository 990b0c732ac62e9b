package org.nakade.api;

import java.util.List;
import org.nakade.go.BoardSize;
import org.nakade.report.Answer;
import org.nakade.report.AnswerJson;
import org.nakade.report.JsonLines;
import org.nakade.report.Mode;
import org.nakade.report.Sentences;

/** What a problem's recorded answers are worth. */
public final class Review {
  /** The review in one word. */
  public enum Verdict {
    /** Every line marked correct was proved. */
    CONFIRMED,
    /** There is an error among the findings. */
    FAULTY,
    UNKNOWN,
    /** No line is recorded as correct. */
    UNMARKED
  }

  private final Answer.Checked answer;

  Review(Answer.Checked answer) {
    this.answer = answer;
  }

  public Verdict verdict() {
    return Verdict.valueOf(answer.verification().verdict().name());
  }

  /** Errors first. */
  public List<Finding> findings() {
    BoardSize size = answer.verification().position().size();
    return answer.verification().findings().stream()
        .map(finding -> new Finding(finding, size))
        .toList();
  }

  /** The line that {@code nakade verify --json} prints, which holds every detail. */
  public String toJson() {
    return JsonLines.line(json -> AnswerJson.write(json, answer, Mode.VERIFY));
  }

  /** What there is to say besides the findings, in sentences. */
  @Override
  public String toString() {
    return Sentences.verdict(answer);
  }
}
