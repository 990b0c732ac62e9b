package org.nakade.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Aim;
import org.nakade.problem.AnswerKey;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.problem.Variation;
import org.nakade.search.Budget;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Request;
import org.nakade.tsumego.Stakes;
import org.nakade.verify.Finding.Kind;
import org.nakade.verify.Finding.Severity;
import org.nakade.verify.Verification.Verdict;

/** The checking of one problem: what may be held against its answers, and the verdict. */
final class Audit {
  private final Problem problem;
  private final Request request;
  private final AnswerKey key;
  private final Stakes stakes;
  private final Budget budget;
  private final @Nullable Goal goal;
  private final Lines lines;
  private final List<Finding> findings = new ArrayList<>();
  private @Nullable Premise premise;
  private @Nullable String doubt;
  private @Nullable String remark;

  Audit(Problem problem, Request request, AnswerKey key, Stakes stakes, Budget budget) {
    this.problem = problem;
    this.request = request;
    this.key = key;
    this.stakes = stakes;
    this.budget = budget;
    goal = request.goal() != null ? request.goal() : problem.goal();
    lines = new Lines(key.start(), problem.position(), problem.toPlay());
  }

  Verification run() {
    for (Lines.Illegal illegal : lines.illegal()) {
      List<Play> line = illegal.variation().line();
      String message = Messages.illegal(problem.position().size(), line, illegal.legality());
      findings.add(new Finding(Kind.ILLEGAL_MOVE, line, List.of(), message));
    }
    if (!isMarked()) {
      String message = key.start().children().isEmpty() ? Messages.NO_ANSWERS : Messages.UNMARKED;
      findings.add(new Finding(Kind.UNMARKED, List.of(), List.of(), message));
    }
    if (key.aim() == Aim.OTHER && request.target().isEmpty() && request.goal() == null) {
      doubt = Messages.OTHER_AIM;
    } else if (stakes.objection() != null) {
      doubt = stakes.objection();
    } else if (isMarked() || goal != null || key.aim() == Aim.KO || key.aim() == Aim.SEKI) {
      solve();
    }
    return verification();
  }

  private void solve() {
    List<Point> firstMoves =
        correctAfter(key.start()).stream().map(move -> move.play().point()).toList();
    Premises premises = new Premises(stakes.spots(), firstMoves, budget);
    Premise fitting = premises.fitting();
    Premise likeliest = premises.likeliest();
    if (fitting != null && (likeliest == null || !isStated(likeliest) || isStated(fitting))) {
      premise = fitting;
      checkCleanness(fitting);
      checkLines(fitting);
    } else if (likeliest == null) {
      doubt = Messages.UNSOLVED;
    } else {
      premise = likeliest;
      doubt =
          new Evidence(likeliest, budget).messages().misfit(likeliest, premises.areConclusive());
      if (premises.areConclusive()) {
        blame(likeliest);
      }
    }
  }

  /** No reading lets the answer fit. That is its own fault only if the stake is beyond doubt. */
  private void blame(Premise likeliest) {
    Evidence evidence = new Evidence(likeliest, budget);
    boolean isStated = isStated(likeliest);
    boolean isAlone =
        stakes.spots().stream().allMatch(spot -> spot.defender() == likeliest.start().defender())
            && !likeliest.start().hasFriends()
            && key.aim() != Aim.RACE;
    if (isStated && missesGoal(likeliest)) {
      findings.add(evidence.unreachable(firstAnswer().stream().limit(1).toList()));
    } else if (likeliest.needsMove()) {
      if (isStated || isAlone || likeliest.gains()) {
        checkLines(likeliest);
      }
    } else if (likeliest.outcome() != likeliest.role().worst() && (isStated || isAlone)) {
      findings.add(evidence.noMoveNeeded());
      if (isStated) {
        checkLines(likeliest);
      }
    }
  }

  /** A ko, even as the best play, is not what the word "unconditionally" promises. */
  private void checkCleanness(Premise fitting) {
    if (key.aim() == Aim.CLEAN && fitting.outcome() == Outcome.KO) {
      Appeal appeal = Appeal.hear(fitting.start(), budget);
      if (appeal != null && appeal.inFavourOf(fitting.role(), budget).outcome() == Outcome.KO) {
        findings.add(new Evidence(fitting, budget).unreachable(firstAnswer().subList(0, 1)));
      }
    }
  }

  private void checkLines(Premise chosen) {
    Spots spots = new Spots(key.start(), chosen.start());
    CorrectLines correct = new CorrectLines(chosen, lines, spots, budget);
    findings.addAll(correct.findings());
    String obstacle = lines.obstacle();
    doubt = obstacle == null ? correct.doubt() : Messages.obstacle(obstacle);
    OtherLines other = new OtherLines(chosen, lines, spots, correct, budget);
    findings.addAll(other.findings());
    remark = other.isComplete() ? null : Messages.WARNINGS_UNFINISHED;
  }

  /** Whether the user or the file says that the problem is about this group's life. */
  private boolean isStated(Premise candidate) {
    if (goal != null) {
      return (goal == Goal.LIVE) == candidate.role().defends();
    }
    boolean asksForResult = key.aim() == Aim.KO || key.aim() == Aim.SEKI;
    return !request.target().isEmpty() || (asksForResult && stakes.spots().size() == 1);
  }

  private boolean missesGoal(Premise candidate) {
    Outcome outcome = candidate.outcome();
    return switch (key.aim()) {
      case SEKI -> outcome == candidate.role().worst();
      case CLEAN -> outcome == Outcome.KO || candidate.role().fails(outcome);
      default -> candidate.role().fails(outcome);
    };
  }

  private boolean isMarked() {
    return key.start().isCorrect();
  }

  private List<Variation> correctAfter(Variation variation) {
    return lines.after(variation).stream().filter(Variation::isCorrect).toList();
  }

  private List<Play> firstAnswer() {
    Variation end = key.start();
    while (!correctAfter(end).isEmpty()) {
      end = correctAfter(end).get(0);
    }
    return end.line();
  }

  private Verification verification() {
    findings.sort(Comparator.comparing(Finding::severity));
    Verdict verdict;
    if (findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
      verdict = Verdict.FAULTY;
    } else if (!isMarked()) {
      verdict = Verdict.UNMARKED;
    } else {
      verdict = doubt == null ? Verdict.CONFIRMED : Verdict.UNKNOWN;
    }
    List<String> assumptions = new ArrayList<>(problem.assumptions());
    if (premise != null) {
      assumptions.addAll(premise.start().assumptions());
    }
    return new Verification(
        problem.position(),
        problem.toPlay(),
        premise == null ? null : premise.start().stake(),
        premise == null ? null : premise.outcome(),
        verdict,
        key.convention(),
        firstAnswer(),
        List.copyOf(findings),
        verdict == Verdict.UNKNOWN ? doubt : remark,
        List.copyOf(assumptions),
        budget.nodes());
  }
}
