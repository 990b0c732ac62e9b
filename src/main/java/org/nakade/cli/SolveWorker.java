package org.nakade.cli;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.BadRequestException;
import org.nakade.tsumego.Request;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Solver;

/** Answers the jobs of one thread, with one solver. */
final class SolveWorker implements Function<Job, Answer> {
  private static final String OUT_OF_HEAP =
      "Not proved: Java ran out of memory. Lower --memory or --threads, or give Java more.";

  private final SearchSettings settings;
  private final SearchOptions search;
  private final ProblemOptions options;
  private @Nullable Solver solver;

  SolveWorker(SearchSettings settings, SearchOptions search, ProblemOptions options) {
    this.settings = settings;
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
      Solution solution = solve(problem, request);
      double millis = (System.nanoTime() - start) / 1e6;
      return new Answer.Searched(job.source(), request.after(), solution, millis);
    } catch (BadRequestException | Vertices.OffBoardException misfit) {
      return new Answer.Failed(job.source(), String.valueOf(misfit.getMessage()));
    }
  }

  private Solution solve(Problem problem, Request request) throws BadRequestException {
    Budget budget = search.newBudget();
    try {
      if (solver == null) {
        solver = new Solver(settings);
      }
      return solver.solve(problem, request, budget);
    } catch (OutOfMemoryError exhausted) {
      // Its tables may be half grown, and dropping them frees the heap.
      solver = null;
      budget.cancel();
      return outOfHeap(problem, request.after(), budget.nodes());
    }
  }

  private static Solution outOfHeap(Problem problem, List<Point> after, long nodes) {
    Position position = problem.position();
    Colour toPlay = problem.toPlay();
    for (Point move : after) {
      position = position.play(toPlay, move);
      toPlay = toPlay.opponent();
    }
    Solution.Unknown verdict = new Solution.Unknown(OUT_OF_HEAP, null);
    return new Solution(position, toPlay, null, verdict, problem.assumptions(), nodes);
  }
}
