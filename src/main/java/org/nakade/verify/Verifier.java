package org.nakade.verify;

import org.nakade.problem.Problem;
import org.nakade.problem.answers.AnswerTree;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;

/** Checks recorded answers, one problem at a time. All positions of a problem share one table. */
public final class Verifier {
  private final Solver solver;

  public Verifier(SearchSettings settings) {
    this(new Solver(settings));
  }

  public Verifier(Solver solver) {
    this.solver = solver;
  }

  /** The request may name the goal, the target and the region, but no moves to play first. */
  public Verification verify(
      Problem problem, AnswerTree answers, Request request, AuditScope audit, Budget budget)
      throws BadRequestException {
    return open(problem, request).check(answers.read(problem), null, audit, budget).verification();
  }

  /** Takes up a problem. The one before may no longer be used. */
  public OpenProblem open(Problem problem, Request request) throws BadRequestException {
    return new OpenProblem(solver, problem, request);
  }
}
