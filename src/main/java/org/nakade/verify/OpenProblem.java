package org.nakade.verify;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.AnswerKey;
import org.nakade.search.Budget;
import org.nakade.tsumego.CandidateFights;
import org.nakade.tsumego.CandidateTactics;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;

/** A problem against which answers can be checked, each set with what was proved for the last. */
public final class OpenProblem {
  private final Solver solver;
  private final Problem problem;
  private final Request request;
  private final CandidateFights stakes;
  private final @Nullable CandidateTactics tactics;

  /**
   * The result of one check.
   *
   * @param tree null if the check did not get as far as the lines
   */
  public record Checked(Verification verification, @Nullable ProvedTree tree) {}

  OpenProblem(Solver solver, Problem problem, Request request) throws BadRequestException {
    this.solver = solver;
    this.problem = problem;
    this.request = request;
    this.stakes = solver.stakes(problem, request);
    this.tactics = request.pointsOutLife(problem) ? null : solver.tactics(problem, request);
  }

  /** A critic judges a submission to a life-and-death site, so it gets no tactic unasked. */
  public Checked check(AnswerKey key, @Nullable Critic critic, AuditScope audit, Budget budget) {
    return tactics == null || (critic != null && !tactics.areAskedFor())
        ? new ProblemCheck(this, stakes, key, critic, budget).run(audit)
        : new SubjectChooser(this, tactics, key, critic, audit).check(budget);
  }

  /** The solver's own main line; empty if it proves no move. */
  public List<Play> mainLine(Budget budget) throws BadRequestException {
    Solution solution = solver.solve(problem, request, budget);
    return solution.hasMove() && solution.verdict() instanceof Solution.Proved proved
        ? Play.alternating(solution.toPlay(), proved.line())
        : List.of();
  }

  public Problem problem() {
    return problem;
  }

  Request request() {
    return request;
  }

  CandidateFights stakes() {
    return stakes;
  }

  /** The problem's position with just these stones at stake, not yet searched. */
  @Nullable FightPosition fightFor(Set<Point> stones) {
    return solver
        .openGroup(problem.position(), stones, problem.toPlay(), Budget.ofNodes(1))
        .start();
  }
}
