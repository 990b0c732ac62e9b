package org.nakade.tsumego;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.choice.Openness;
import org.nakade.tsumego.choice.TacticFinder;
import org.nakade.tsumego.explain.TacticWording;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.tactics.Tactic;

/**
 * Decides whether a problem is about a group's life or about a tactic, and solves it as that.
 *
 * <p>A group that is shut in gets the whole budget, and tactics are only glanced at if nothing is
 * to be done there. A small group with friends or a way out shares it with them.
 */
final class QuestionChooser {
  /**
   * In an open position, life and death gets this share first, and tactics this one of the rest.
   */
  private static final double LIFE_SHARE = 0.25;

  private static final double TACTIC_SHARE = 0.5;

  /** This much is kept back for writing out a tactic that was found. */
  private static final double SEARCH_SHARE = 0.9;

  /** A reading that took more of its share may have cut a step short. */
  private static final double HURRIED = 0.3;

  /** A glance takes so many nodes, and as many as it took to show that nothing is to be done. */
  private static final int NODES_FOR_A_GLANCE = 500;

  /** The life of so few stones is often a side issue. */
  private static final int FEW_STONES = 3;

  // What a tactic must be worth to be taken: beside a group that is shut in, before an open one is
  // read out, and in place of nothing. Each stone whose life is unsettled raises the last.
  private static final double CONVINCING = 2.5;
  private static final double LIKELY = 0.8;
  private static final double PLAUSIBLE = 0;
  private static final double WORTH_OF_A_STONE = 0.3;

  // Among so few stones there is little else to ask, so a beginner's tactic is enough.
  private static final int SMALL_SCENE = 14;
  private static final double ELEMENTARY = -1.5;

  /** A fight for life that is too hard to read out is all the more likely to be the point. */
  private static final double WORTH_OF_A_HARD_FIGHT = 1;

  private final Problem problem;
  private final Request request;
  private final LifeSolver life;
  private final ProverCache provers;

  QuestionChooser(Problem problem, Request request, LifeSolver life, ProverCache provers) {
    this.problem = problem;
    this.request = request;
    this.life = life;
    this.provers = provers;
  }

  SolvedProblem open(Budget budget) throws BadRequestException {
    if (request.pointsOutLife(problem)) {
      return life.open(problem, request, budget);
    }
    OrientedProblem oriented = new OrientedProblem(problem, request);
    TacticSolver tactics = new TacticSolver(problem, request, provers);
    Tactic named = tactics.named();
    Goal goal = tactics.goal();
    if (named != null) {
      return tactics.open(named, budget);
    } else if (request.isTactical() || (goal != null && StakeKind.of(goal) != StakeKind.CAPTURE)) {
      TacticFinder.Found found =
          search(tactics.finder(), null, SEARCH_SHARE, Budget.ANY_NODES, budget);
      if (found != null) {
        return tactics.open(found, budget);
      } else if (request.isTactical()) {
        return LifeSolver.refusal(problem, oriented, TacticWording.NOTHING_FOUND, budget);
      }
      return life.open(problem, request, budget);
    }
    return switch (Openness.of(tactics.posed())) {
      case WHOLE_GAME -> life.open(problem, request, budget);
      case OPEN -> shared(tactics, budget);
      case SHUT_IN -> goal == null ? lifeFirst(tactics, budget) : shared(tactics, budget);
    };
  }

  private SolvedProblem lifeFirst(TacticSolver tactics, Budget budget) throws BadRequestException {
    SolvedProblem group = life.open(problem, request, budget);
    // What is refused without a search is past a limit, and is refused at once.
    if (request.after().isEmpty() && group.solution().nodes() > 0 && objectionOf(group) != null) {
      return withGuess(group, tactics, budget);
    } else if (!request.after().isEmpty()
        || !(group.solution().verdict() instanceof Solution.Proved)
        || group.solution().hasMove()) {
      return group;
    }
    TacticFinder.Found found =
        search(
            tactics.finder(),
            group.solution().stake(),
            SEARCH_SHARE,
            NODES_FOR_A_GLANCE + budget.nodes(),
            budget);
    return found != null && found.worth() >= CONVINCING
        ? tactics.open(found, budget)
        : group.costing(budget.nodes());
  }

  /** The question is chosen for the problem as it is posed, whatever moves are asked about. */
  private SolvedProblem shared(TacticSolver tactics, Budget budget) throws BadRequestException {
    Request posed = request.after().isEmpty() ? request : Request.PLAIN;
    Budget first = budget.part(LIFE_SHARE, Budget.ANY_NODES);
    SolvedProblem group = life.open(problem, posed, first);
    budget.charge(first.nodes());
    boolean isHurried = first.shareUsed() > HURRIED;
    if (isHurried && isLarge(group.solution())) {
      group = life(posed, Budgets.STEP_SHARE, budget);
      isHurried = false;
    }
    if (isWeighty(group.solution())) {
      return request.after().isEmpty()
          ? group.costing(budget.nodes())
          : life.open(problem, request, budget);
    }
    TacticFinder finder = tactics.finder();
    TacticFinder.Found found =
        search(
            finder,
            group.solution().stake(),
            isHurried ? TACTIC_SHARE : SEARCH_SHARE,
            Budget.ANY_NODES,
            budget);
    if (isHurried && (found == null || found.worth() < Math.max(LIKELY, barOf(group)))) {
      group = life(posed, found == null ? 1 : SEARCH_SHARE, budget);
    }
    if (found != null && found.worth() >= barOf(group)) {
      return tactics.open(found, budget);
    }
    if (!request.after().isEmpty()) {
      return life.open(problem, request, budget);
    }
    if (finder.areAllSettled()) {
      return group.costing(budget.nodes());
    }
    // That an open group is settled is no answer while its tactics are not read out.
    boolean isIdle =
        group.solution().verdict() instanceof Solution.Proved && !group.solution().hasMove();
    return withGuess(
        isIdle && !finder.isFinished()
            ? LifeSolver.refusal(problem, tactics.posed(), TacticWording.UNREAD, budget)
            : group,
        tactics,
        budget);
  }

  /** Where life and death has not even a guess to give, the tactics may have one. */
  private static SolvedProblem withGuess(SolvedProblem group, TacticSolver tactics, Budget budget) {
    return Optional.ofNullable(objectionOf(group))
        .flatMap(objection -> tactics.guess(objection, budget))
        .orElseGet(() -> group.costing(budget.nodes()));
  }

  /** The message of an answer that has neither a proof nor a guess. */
  private static @Nullable String objectionOf(SolvedProblem answer) {
    return answer.solution().verdict() instanceof Solution.Unknown unknown
            && unknown.guess() == null
        ? unknown.message()
        : null;
  }

  private SolvedProblem life(Request asked, double share, Budget budget)
      throws BadRequestException {
    Budget part = budget.part(share, Budget.ANY_NODES);
    SolvedProblem group = life.open(problem, asked, part);
    budget.charge(part.nodes());
    return group;
  }

  /** What a tactic must be worth to be taken in place of this answer. */
  private double barOf(SolvedProblem group) {
    Solution solution = group.solution();
    if (!solution.hasMove() && !solution.seemsToHaveMove()) {
      int onBoard =
          problem.position().stones(Colour.BLACK).size()
              + problem.position().stones(Colour.WHITE).size();
      return onBoard <= SMALL_SCENE ? ELEMENTARY : PLAUSIBLE;
    }
    int stones = Objects.requireNonNull(solution.stake()).target().size();
    boolean isUnread = !solution.hasMove() && stones > FEW_STONES;
    return PLAUSIBLE + WORTH_OF_A_STONE * stones + (isUnread ? WORTH_OF_A_HARD_FIGHT : 0);
  }

  private static TacticFinder.@Nullable Found search(
      TacticFinder finder, Solution.@Nullable Stake life, double share, long nodes, Budget budget) {
    List<Point> group = life == null ? List.of() : life.target();
    return Budgets.<TacticFinder.@Nullable Found>spend(
        budget, share, nodes, part -> finder.find(group, part));
  }

  /** Whether a move is proved to decide the life of more than a few stones. */
  private static boolean isWeighty(Solution solution) {
    return isLarge(solution)
        && solution.verdict() instanceof Solution.Proved proved
        && proved.ifPass() != null;
  }

  private static boolean isLarge(Solution solution) {
    return solution.hasMove()
        && Objects.requireNonNull(solution.stake()).target().size() > FEW_STONES;
  }
}
