package org.nakade.training;

import java.util.Optional;
import java.util.Random;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.AnswerTree;
import org.nakade.problem.answers.RecordedAnswer;
import org.nakade.problem.answers.Variation;

/** Finds positions to practise on in a problem's answer tree, where its tesuji lie. */
public final class AnswerLines {
  private static final int MOST_MOVES = 4;

  private AnswerLines() {}

  /** One position a few moves along a recorded line, right or wrong; always the same one. */
  public static Optional<Problem> positionIn(Problem problem, AnswerTree answers) {
    Random random = new Random(problem.position().toString().hashCode());
    Variation at = answers.lines(problem, problem.toPlay());
    Problem reached = problem;
    for (int left = 1 + random.nextInt(MOST_MOVES); left > 0 && !at.children().isEmpty(); left--) {
      at = at.children().get(random.nextInt(at.children().size()));
      if (at.play().point().isPass()
          || !RecordedAnswer.canFollow(at, reached.position(), reached.toPlay())) {
        break;
      }
      reached =
          Problem.of(
              reached.position().play(reached.toPlay(), at.play().point()),
              reached.toPlay().opponent());
    }
    return Optional.of(reached).filter(later -> !later.equals(problem));
  }
}
