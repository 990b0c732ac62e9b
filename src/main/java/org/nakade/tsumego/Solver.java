package org.nakade.tsumego;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.tactics.NamedTactic;

/** Solves problems, one at a time. Each new problem empties its table. */
public final class Solver {
  private final ProverCache provers;
  private final LifeSolver life;

  public Solver(SearchSettings settings) {
    this(settings, Network::builtIn, Network::forTactics);
  }

  /** Each network is asked for when the first search needs it. */
  public Solver(
      SearchSettings settings, Supplier<Network> network, Supplier<Network> tacticNetwork) {
    this.provers = new ProverCache(settings, network, tacticNetwork);
    this.life = new LifeSolver(provers);
  }

  public Solution solve(Problem problem, Request request, Budget budget)
      throws BadRequestException {
    return open(problem, request, budget).solution();
  }

  /** Solves a problem, and keeps it open for questions about the positions that follow. */
  public SolvedProblem open(Problem problem, Request request, Budget budget)
      throws BadRequestException {
    forget();
    return new QuestionChooser(problem, request, life, provers).open(budget);
  }

  /** Empties the table. */
  public void forget() {
    provers.clear();
  }

  /**
   * Opens the fight for some stones of one colour. What the table holds stays, for several tries at
   * one board.
   */
  public SolvedProblem openGroup(
      Position position, Set<Point> stones, Colour first, Budget budget) {
    try {
      return life.open(
          Problem.of(position, first),
          new Request(null, stones, Set.of(), List.of(), false),
          budget);
    } catch (BadRequestException notAGroup) {
      throw new IllegalArgumentException(notAGroup);
    }
  }

  /** Solves a capture, a link or a race of named stones. What the table holds stays. */
  public Solution solveTactic(
      Position position, Goal goal, List<Point> stones, Colour first, Budget budget) {
    Request request = new Request(goal, new LinkedHashSet<>(stones), Set.of(), List.of(), false);
    try {
      return new QuestionChooser(Problem.of(position, first), request, life, provers)
          .open(budget)
          .solution();
    } catch (BadRequestException misfit) {
      throw new IllegalArgumentException(misfit);
    }
  }

  /** Takes up a capture, a link or a race of named stones, without solving it. */
  public FightPosition openTactic(Position position, Goal goal, List<Point> stones, Colour first)
      throws BadRequestException {
    OrientedProblem oriented = new OrientedProblem(Problem.of(position, first), Request.PLAIN);
    return new TacticalPosition(
        TacticPath.of(oriented, NamedTactic.of(oriented, goal, stones)), provers);
  }

  /** Takes up a problem without solving it, for a caller who has evidence of what it is about. */
  public CandidateFights stakes(Problem problem, Request request) throws BadRequestException {
    provers.clear();
    return life.stakes(problem, request.isTactical() ? Request.PLAIN : request);
  }

  /** The same for its captures, links and races. What the table holds stays. */
  public CandidateTactics tactics(Problem problem, Request request) throws BadRequestException {
    return new CandidateTactics(new TacticSolver(problem, request, provers));
  }
}
