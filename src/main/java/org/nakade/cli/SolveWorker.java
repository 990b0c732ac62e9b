package org.nakade.cli;

import java.util.function.Function;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.BadRequestException;
import org.nakade.tsumego.Request;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Solver;

/** Answers the jobs of one thread, with one solver. */
final class SolveWorker implements Function<Job, Answer> {
  private final Solver solver;
  private final SearchOptions search;
  private final ProblemOptions options;

  SolveWorker(SearchSettings settings, SearchOptions search, ProblemOptions options) {
    this.solver = new Solver(settings);
    this.search = search;
    this.options = options;
  }

  @Override
  public Answer apply(Job job) {
    if (job instanceof Job.Refused refused) {
      return new Answer.Failed(job.source(), refused.message());
    }
    Problem problem = options.applyTo(((Job.Ready) job).problem());
    try {
      Request request = options.requestOn(problem.position().size());
      long start = System.nanoTime();
      Solution solution = solver.solve(problem, request, search.newBudget());
      return new Answer.Searched(job.source(), solution, (System.nanoTime() - start) / 1e6);
    } catch (BadRequestException | Vertices.OffBoardException misfit) {
      return new Answer.Failed(job.source(), String.valueOf(misfit.getMessage()));
    }
  }
}
