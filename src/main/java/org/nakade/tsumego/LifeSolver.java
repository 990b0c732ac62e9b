package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.explain.SolutionBuilder;
import org.nakade.tsumego.explain.Wording;
import org.nakade.tsumego.guess.Guesser;
import org.nakade.tsumego.proof.Breakout;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.LadderResult;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;

/** Reads a problem as one of life and death. */
final class LifeSolver {
  /** Finding the stake in the problem as posed may take this share, if more is to be asked. */
  private static final double STAKE_SHARE = 0.4;

  private final ProverCache provers;

  LifeSolver(ProverCache provers) {
    this.provers = provers;
  }

  SolvedProblem open(Problem problem, Request request, Budget budget) throws BadRequestException {
    OrientedProblem oriented = new OrientedProblem(problem, request);
    GroupCandidates candidates = new GroupCandidates(oriented);
    String objection = candidates.objection();
    if (objection != null) {
      return refusal(problem, oriented, objection, budget);
    }
    Budget proving = budget.part(Guesser.PROOF_SHARE, Budget.ANY_NODES);
    StakeFinder.Reading reading = read(problem, request, oriented, candidates, proving);
    budget.charge(proving.nodes());
    if (reading == null) {
      return refusal(problem, oriented, Wording.TOO_OPEN, budget);
    }
    FrameResult result = reading.ladder().reported();
    if (result.hasFriends()
        && result.gainsNothing()
        && !result.defenderMoves()
        && !oriented.hasMoves()
        && !oriented.isPointedOut(result.group())) {
      return refusal(problem, oriented, Wording.ABOUT_FRIENDS, budget);
    }
    LadderResult ladder = reading.ladder();
    Solution.Verdict verdict;
    if (ladder.outcome() == null) {
      boolean isDeep = provers.limitsDepth() && !proving.isSpent();
      verdict =
          Guesser.unknown(
              Wording.unproved(ladder, isDeep), ladder.framesToGuessIn(provers), budget);
    } else if (reading.leavesDoubt()) {
      verdict = new Unknown(Wording.otherStake(result), null);
    } else {
      verdict =
          new SolutionBuilder(result, reading.ifPass(), provers, budget)
              .verdict(request.allMoves(), Wording.extent(ladder));
    }
    if (verdict instanceof Solution.Proved proved
        && !OpenBoardCheck.bearsOut(result, proved, provers, budget)) {
      List<FrameResult> views = List.of(Breakout.view(result, provers), result.withdrawn());
      verdict = Guesser.unknown(Wording.runsOut(result.defender()), views, budget);
    }
    List<String> assumptions = new ArrayList<>(problem.notes());
    assumptions.addAll(Wording.assumptions(result.frames(), result.path().frame()));
    assumptions.addAll(Wording.remarks(ladder, verdict));
    Solution solution =
        new Solution(
            oriented.userPosition(),
            oriented.toPlay(),
            result.frames().stake(result.prover().frame()),
            verdict,
            assumptions,
            budget.nodes());
    return new SolvedProblem(solution, new FramedPosition(result, provers));
  }

  CandidateFights stakes(Problem problem, Request request) throws BadRequestException {
    OrientedProblem oriented = new OrientedProblem(problem, request);
    GroupCandidates candidates = new GroupCandidates(oriented);
    String objection = candidates.objection();
    if (objection != null) {
      return new CandidateFights(List.of(), objection, false);
    }
    FrameBuilder likeliest = new FrameBuilder(oriented, candidates.likeliest());
    List<FrameBuilder> builders = new ArrayList<>(List.of(likeliest));
    candidates.rivals().forEach(rival -> builders.add(new FrameBuilder(oriented, rival)));
    candidates.parts().stream()
        .limit(likeliest.defenderMoves() ? 0 : 1)
        .forEach(core -> builders.add(new FrameBuilder(oriented, core)));
    List<FightPosition> fights =
        builders.stream()
            .<FightPosition>map(frames -> new FramedPosition(frames, Margin.TIGHT, provers))
            .filter(fight -> fight.stake() != null)
            .toList();
    return new CandidateFights(
        fights,
        fights.isEmpty() ? Wording.TOO_OPEN : null,
        oriented.isPointedOut(candidates.likeliest()));
  }

  /** Moves or a region ask more about the problem as it is posed, so they keep its stake. */
  private StakeFinder.@Nullable Reading read(
      Problem problem,
      Request request,
      OrientedProblem oriented,
      GroupCandidates candidates,
      Budget budget)
      throws BadRequestException {
    StakeFinder finder = new StakeFinder(oriented, candidates, provers);
    boolean hasChoice = !candidates.rivals().isEmpty() || !candidates.parts().isEmpty();
    if (oriented.hasTarget() || !hasChoice) {
      return finder.read(candidates.likeliest(), budget);
    } else if (!oriented.hasMoves() && request.region().isEmpty()) {
      return finder.find(budget);
    }
    OrientedProblem posed =
        new OrientedProblem(
            problem, new Request(request.goal(), Set.of(), Set.of(), List.of(), false));
    GroupCandidates asPosed = new GroupCandidates(posed);
    StakeFinder.Reading reading =
        asPosed.objection() != null
            ? null
            : Budgets.<StakeFinder.@Nullable Reading>spend(
                budget,
                STAKE_SHARE,
                Budget.ANY_NODES,
                new StakeFinder(posed, asPosed, provers)::find);
    if (reading == null) {
      return finder.read(candidates.likeliest(), budget);
    }
    Group stake = reading.stake();
    return finder.read(request.region().isEmpty() ? stake : candidates.matching(stake), budget);
  }

  static SolvedProblem refusal(
      Problem problem, OrientedProblem oriented, String reason, Budget budget) {
    Solution solution =
        new Solution(
            oriented.userPosition(),
            oriented.toPlay(),
            null,
            new Unknown(reason, null),
            problem.assumptions(),
            budget.nodes());
    return new SolvedProblem(solution, null);
  }
}
