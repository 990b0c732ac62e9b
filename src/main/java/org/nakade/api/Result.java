package org.nakade.api;

import java.util.List;
import java.util.Optional;
import org.nakade.go.Point;
import org.nakade.report.Answer;
import org.nakade.report.AnswerJson;
import org.nakade.report.JsonLines;
import org.nakade.report.Mode;
import org.nakade.report.Sentences;
import org.nakade.tsumego.answer.Solution;

/** What was proved about a problem. Points are named as in GTP, such as "B19" or "pass". */
public final class Result {
  private final Answer.Searched answer;
  private final Solution solution;

  Result(Answer.Searched answer) {
    this.answer = answer;
    this.solution = answer.solution();
  }

  /** The fate of the stones at stake when the side to move starts; empty if it is not proved. */
  public Optional<Outcome> outcome() {
    return proof().flatMap(proved -> Outcome.of(proved.outcome()));
  }

  /** The same when that side passes. */
  public Optional<Outcome> ifPass() {
    return proof().flatMap(proved -> Outcome.of(proved.ifPass()));
  }

  /** Whose stones are at stake; empty if no problem was found. */
  public Optional<Side> defender() {
    return Optional.ofNullable(solution.stake()).map(stake -> Side.of(stake.defender()));
  }

  /** What the side to move was taken to want; empty if no problem was found. */
  public Optional<Aim> aim() {
    return Optional.ofNullable(solution.stake())
        .map(stake -> Aim.valueOf(stake.goalOf(solution.toPlay()).name()));
  }

  /** The stones at stake. */
  public List<String> target() {
    return named(solution.stake() == null ? List.of() : solution.stake().target());
  }

  /** A move that is proved to reach the outcome; empty if none is needed or known. */
  public Optional<String> move() {
    return named(proof().map(Solution.Proved::moves).orElse(List.of())).stream().findFirst();
  }

  /** Best play, sides alternating. */
  public List<String> line() {
    return named(proof().map(Solution.Proved::line).orElse(List.of()));
  }

  /** What the result takes for granted, in sentences. */
  public List<String> assumptions() {
    return List.copyOf(solution.assumptions());
  }

  /** The line that {@code nakade solve --json} prints, which holds every detail. */
  public String toJson() {
    return JsonLines.line(json -> AnswerJson.write(json, answer, Mode.SOLVE));
  }

  /** The verdict in sentences, such as "Black kills with B19. If Black passes, White lives." */
  @Override
  public String toString() {
    return Sentences.verdict(solution);
  }

  private Optional<Solution.Proved> proof() {
    return solution.verdict() instanceof Solution.Proved proved
        ? Optional.of(proved)
        : Optional.empty();
  }

  private List<String> named(List<Point> points) {
    return points.stream().map(solution.position().size()::vertex).toList();
  }
}
