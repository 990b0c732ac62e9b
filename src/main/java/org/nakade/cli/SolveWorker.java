package org.nakade.cli;

import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.BadRequestException;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Solver;

/** Solves the problems of one thread. */
final class SolveWorker extends Worker<Solver> {
  private final SearchSettings settings;

  SolveWorker(SearchSettings settings, SearchOptions search, ProblemOptions options) {
    super(search, options);
    this.settings = settings;
  }

  @Override
  Solver newEngine() {
    return new Solver(settings);
  }

  @Override
  Answer answer(Solver solver, Attempt attempt) throws BadRequestException {
    return searched(attempt, solver.solve(attempt.problem(), attempt.request(), attempt.budget()));
  }

  @Override
  Answer outOfHeap(Attempt attempt) {
    Problem problem = attempt.problem();
    Position position = problem.position();
    Colour toPlay = problem.toPlay();
    for (Point move : attempt.request().after()) {
      position = position.play(toPlay, move);
      toPlay = toPlay.opponent();
    }
    Solution.Unknown verdict = new Solution.Unknown(OUT_OF_HEAP, null);
    long nodes = attempt.budget().nodes();
    return searched(
        attempt, new Solution(position, toPlay, null, verdict, problem.assumptions(), nodes));
  }

  private static Answer searched(Attempt attempt, Solution solution) {
    return new Answer.Searched(
        attempt.job().source(), attempt.request().after(), solution, attempt.millis());
  }
}
