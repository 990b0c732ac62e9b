package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.choice.TacticFinder;
import org.nakade.tsumego.explain.TacticWording;
import org.nakade.tsumego.guess.TacticPoll;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.proof.TacticLadder;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.tactics.NamedTactic;
import org.nakade.tsumego.tactics.Tactic;
import org.nakade.tsumego.tactics.WeakPoints;

/** Reads a problem as a capture, a link or a race. */
final class TacticSolver {
  private final Problem problem;
  private final Request request;
  private final ProverCache provers;
  private final OrientedProblem posed;

  TacticSolver(Problem problem, Request request, ProverCache provers) throws BadRequestException {
    if (request.isTactical() && !request.region().isEmpty()) {
      throw new BadRequestException(
          "a region is only for life and death; this goal is read on the whole board");
    }
    this.problem = problem;
    this.request = request;
    this.provers = provers;
    posed = new OrientedProblem(problem, Request.PLAIN);
  }

  /** The one that the flags name, or else the file's words and marks together; null if none is. */
  @Nullable Tactic named() throws BadRequestException {
    Goal goal = goal();
    if (goal != null && !request.target().isEmpty()) {
      return NamedTactic.of(posed, goal, request.target());
    }
    return goal == null ? null : NamedTactic.marked(posed, goal);
  }

  /** Tries those that fit the goal, or all if there is none. */
  TacticFinder finder() {
    return finder(new WeakPoints(posed.start()).all(posed.toPlay()));
  }

  TacticFinder finder(Collection<Tactic> tactics) {
    return new TacticFinder(posed, tactics.stream().filter(this::fitsGoal).toList(), provers);
  }

  OrientedProblem posed() {
    return posed;
  }

  FightPosition start(Tactic tactic) {
    return new TacticalPosition(TacticPath.of(posed, tactic).within(Margin.NORMAL), provers);
  }

  /** Solves the position after the requested moves. */
  SolvedProblem open(Tactic named, Budget budget) {
    Point host = named.host(posed.start());
    return host == null
        ? open(TacticPath.of(posed, named), null, budget)
        : LifeSolver.refusal(
            problem,
            posed,
            TacticWording.insideEye(posed.userPoint(host), problem.position()),
            budget);
  }

  SolvedProblem open(TacticFinder.Found found, Budget budget) {
    return open(TacticPath.of(posed, found.tactic()).within(found.margin()), found.move(), budget);
  }

  private SolvedProblem open(TacticPath posedPath, @Nullable Point hint, Budget budget) {
    TacticPath path = posedPath;
    for (Point move : request.after()) {
      path = path.after(move);
    }
    TacticLadder ladder =
        TacticLadder.climb(
            path,
            request.after().isEmpty() ? hint : null,
            Margin.WIDEST,
            (result, part) -> Scrutiny.MODEST,
            provers,
            budget);
    TacticalPosition start = new TacticalPosition(ladder.result().path(), provers);
    Solution.Verdict verdict = start.verdict(ladder, request.allMoves(), budget);
    List<String> assumptions = new ArrayList<>(problem.notes());
    if (request.target().isEmpty()) {
      assumptions.add(TacticWording.choice(/* isMarked= */ hint == null));
    }
    assumptions.addAll(start.assumptions());
    return new SolvedProblem(
        new Solution(
            start.position(), start.toPlay(), start.stake(), verdict, assumptions, budget.nodes()),
        start);
  }

  /** Gives an answer that has no guess one from the tactics, which may well not be the point. */
  Optional<SolvedProblem> guess(String message, Budget budget) {
    List<TacticPath> tactics =
        finder().promising().stream()
            .map(tactic -> TacticPath.of(posed, tactic).within(Margin.NORMAL))
            .toList();
    return TacticPoll.among(tactics, message, provers, budget).map(poll -> answer(poll, budget));
  }

  private SolvedProblem answer(TacticPoll poll, Budget budget) {
    TacticalPosition start = new TacticalPosition(poll.tactic(), provers);
    return new SolvedProblem(
        new Solution(
            start.position(),
            start.toPlay(),
            start.stake(),
            poll.guess(),
            problem.assumptions(),
            budget.nodes()),
        null);
  }

  /** What the flags or the file's words ask for, if that is a tactic. */
  @Nullable Goal goal() {
    Goal goal = request.goal() == null ? problem.goal() : request.goal();
    return goal == null || goal.isLifeOrDeath() ? null : goal;
  }

  /** A race is won by a capture, so words that ask for one may mean the other. */
  private boolean fitsGoal(Tactic tactic) {
    Goal goal = goal();
    boolean meansRace = request.goal() == null && (goal == Goal.CAPTURE || goal == Goal.SAVE);
    return goal == null
        || tactic.goalOf(posed.toPlay()) == goal
        || (meansRace && tactic.kind() == StakeKind.RACE);
  }
}
