package org.nakade.cli.running;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nakade.batch.OutputFolder;
import org.nakade.cli.options.SearchOptions;
import org.nakade.cli.options.SolveOptions;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.Marks;
import org.nakade.report.Answer;
import org.nakade.report.Mistake;
import org.nakade.report.SolutionSgf;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.SolvedProblem;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.tree.SolutionTree;
import org.nakade.tsumego.tree.TreeBuilder;

/** Solves the problems of one thread. */
public final class SolveWorker extends Worker<Solver> {
  private final SearchSettings settings;
  private final SearchOptions search;
  private final SolveOptions options;
  private final Marks marks;
  private final boolean audits;
  private final @Nullable OutputFolder out;

  public SolveWorker(
      SearchSettings settings,
      SearchOptions search,
      SolveOptions options,
      @Nullable OutputFolder out) {
    super(search, options);
    this.search = search;
    this.audits = options.audits();
    this.marks = options.outMarks();
    this.options = options;
    this.out = out;
    this.settings = settings;
  }

  @Override
  Solver newEngine() {
    return new Solver(settings, options::network, options::tacticNetwork);
  }

  @Override
  Answer answer(Solver solver, Attempt attempt) throws BadRequestException {
    Problem problem = attempt.problem();
    Request request = attempt.request();
    if (!request.after().isEmpty() && problem.noteOnPlayer() != null) {
      // "Black plays first" would seem to be about the position after the moves.
      problem =
          problem.withNoteOnPlayer(
              "The first of the moves played is taken to be " + problem.toPlay().word() + "'s.");
    }
    SolvedProblem solved = solver.open(problem, request, attempt.budget());
    double millis = attempt.millis();
    solved = audits ? solved.audited(search.newBudget()) : solved;
    Solution solution = solved.solution();
    Path file = attempt.job().solutionFile();
    SolutionTree tree = file == null ? null : TreeBuilder.build(solved, search.newBudget());
    if (out != null && file != null && tree != null) {
      out.write(file, stream -> SolutionSgf.write(solution, tree, marks, stream));
    }
    Mistake mistake =
        new MistakeFinder(solver, problem, request, solution, search.newBudget()).find();
    return new Answer.Searched(attempt.job().source(), request.after(), solution, millis, mistake);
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
    Solution solution = new Solution(position, toPlay, null, verdict, problem.notes(), nodes);
    return new Answer.Searched(
        attempt.job().source(), attempt.request().after(), solution, attempt.millis());
  }
}
