package org.nakade.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.AnswerKey;
import org.nakade.problem.answers.StatedAim;
import org.nakade.problem.answers.Variation;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Rounds;
import org.nakade.tsumego.CandidateFights;
import org.nakade.tsumego.ConfirmedOutcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.AuditLevel;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.Request;
import org.nakade.verify.AnswerFinding.Kind;
import org.nakade.verify.AnswerFinding.Severity;
import org.nakade.verify.Verification.Verdict;

/** The checking of one problem: what may be held against its answers, and the verdict. */
final class ProblemCheck {
  /** The search for moves that work takes all that it is left, so a critic goes first. */
  private static final double CRITIC_SHARE = 0.5;

  private final OpenProblem open;
  private final @Nullable Critic critic;
  private final Problem problem;
  private final Request request;
  private final AnswerKey key;
  private final CandidateFights stakes;
  private final Budget budget;
  private final @Nullable Goal goal;
  private final boolean isTactic;
  private final PlayableLines lines;
  private final List<AnswerFinding> findings = new ArrayList<>();
  private final ProofAudits audits = new ProofAudits();
  private @Nullable AnswerFit fit;
  private @Nullable ProvedTree tree;
  private @Nullable String doubt;
  private @Nullable String remark;

  ProblemCheck(
      OpenProblem open,
      CandidateFights stakes,
      AnswerKey key,
      @Nullable Critic critic,
      Budget budget) {
    this.open = open;
    this.problem = open.problem();
    this.request = open.request();
    this.key = key;
    this.critic = critic;
    this.stakes = stakes;
    this.budget = budget;
    Goal asked = request.goal() != null ? request.goal() : problem.goal();
    isTactic = stakes.fights().stream().anyMatch(fight -> fight.kind() != StakeKind.LIFE);
    goal =
        asked != null && (isTactic ? stakes.isPointedOut() : asked.isLifeOrDeath()) ? asked : null;
    lines = new PlayableLines(key.start(), problem.position(), problem.toPlay());
  }

  OpenProblem.Checked run(AuditScope scope) {
    for (PlayableLines.Illegal illegal : lines.illegal()) {
      List<Play> line = illegal.variation().line();
      String message = FindingMessages.illegal(problem.position().size(), line, illegal.legality());
      findings.add(new AnswerFinding(Kind.ILLEGAL_MOVE, line, List.of(), message));
    }
    if (!isMarked()) {
      String message =
          key.start().children().isEmpty() ? FindingMessages.NO_ANSWERS : FindingMessages.UNMARKED;
      findings.add(new AnswerFinding(Kind.UNMARKED, List.of(), List.of(), message));
    }
    if (!isTactic && key.aim() == StatedAim.OTHER && request.target().isEmpty() && goal == null) {
      doubt = FindingMessages.OTHER_AIM;
    } else if (stakes.objection() != null) {
      doubt = stakes.objection();
      if (mustBeLifeAndDeath() && doubt.equals(GroupCandidates.NO_GROUP)) {
        findings.add(
            new AnswerFinding(
                Kind.NOT_A_PROBLEM, firstAnswer(), List.of(), FindingMessages.NO_GROUP));
      }
    } else if (isMarked()
        || critic != null
        || goal != null
        || key.aim() == StatedAim.KO
        || key.aim() == StatedAim.SEKI) {
      solve();
    }
    return new OpenProblem.Checked(verification(audit(scope)), tree);
  }

  /** Drops the findings whose proofs fail. Returns the level of an audit that is worth telling. */
  private @Nullable AuditLevel audit(AuditScope scope) {
    if (scope.everything() == null) {
      findings.removeIf(
          finding ->
              (scope.warningsAccuse() || finding.severity() == Severity.ERROR)
                  && !audits.upholds(finding, budget));
    } else {
      findings.retainAll(audits.auditAll(findings, scope.everything().get()));
    }
    doubt = audits.complaint() == null ? doubt : audits.complaint();
    return scope.everything() == null && audits.complaint() == null ? null : audits.level();
  }

  private void solve() {
    List<Point> firstMoves =
        correctAfter(key.start()).stream().map(move -> move.play().point()).toList();
    StakeSearch search = new StakeSearch(stakes.fights(), firstMoves, budget);
    AnswerFit fitting = search.fitting();
    AnswerFit likeliest = search.likeliest();
    if (fitting != null && (likeliest == null || !isStated(likeliest) || isStated(fitting))) {
      fit = fitting;
      checkCleanness(fitting);
      checkLines(fitting);
    } else if (likeliest == null) {
      doubt = search.obstacle();
      checkSealedEye(search);
    } else {
      fit = likeliest;
      doubt = evidence(likeliest).messages().misfit(likeliest, search);
      if (search.areConclusive()
          && search.areAllSettled()
          && mustBeLifeAndDeath()
          && !new OtherStakes(open, likeliest, firstAnswer()).areShown(budget)) {
        findings.add(
            evidence(likeliest).notAProblem(firstAnswer().stream().limit(1).toList(), false));
      } else if (search.areConclusive()) {
        blame(likeliest);
      } else {
        checkSealedEye(search);
      }
    }
  }

  /** The wide frame did not finish, but a submission may have made no claim that needs it. */
  private void checkSealedEye(StakeSearch search) {
    AnswerFit walled =
        mustBeLifeAndDeath() && search.areAllSettled()
            ? SealedEye.dead(stakes.fights(), key.start(), budget)
            : null;
    if (walled != null && !new OtherStakes(open, walled, firstAnswer()).areShown(budget)) {
      fit = walled;
      findings.add(evidence(walled).notAProblem(firstAnswer().stream().limit(1).toList(), true));
    }
  }

  /** No reading lets the answer fit. That is its own fault only if the stake is beyond doubt. */
  private void blame(AnswerFit likeliest) {
    FindingBuilder evidence = evidence(likeliest);
    boolean isStated = isStated(likeliest);
    boolean isAlone =
        stakes.fights().stream().allMatch(fight -> fight.defender() == likeliest.start().defender())
            && !likeliest.start().hasFriends()
            && key.aim() != StatedAim.RACE;
    if (isStated && missesGoal(likeliest)) {
      findings.add(evidence.unreachable(firstAnswer().stream().limit(1).toList()));
    } else if (likeliest.needsMove()) {
      if (isStated || isAlone || likeliest.gains()) {
        checkLines(likeliest);
      }
    } else if (likeliest.outcome() != likeliest.role().worst()
        && (isStated || (isAlone && key.aim() != StatedAim.OTHER_TOPIC))) {
      findings.add(evidence.noMoveNeeded());
      if (isStated) {
        checkLines(likeliest);
      }
    }
  }

  /** A ko, even as the best play, is not what the word "unconditionally" promises. */
  private void checkCleanness(AnswerFit fitting) {
    if (key.aim() == StatedAim.CLEAN && fitting.outcome() == Fate.KO) {
      Role role = fitting.role();
      ConfirmedOutcome wide =
          ProvedPosition.reread(fitting.start(), role, role.best(), Scrutiny.WIDE, budget);
      if (wide != null
          && wide.isTrusted()
          && new ProvedPosition(wide).inFavourOf(role, role.best(), budget).outcome() == Fate.KO) {
        findings.add(evidence(fitting).unreachable(firstAnswer().subList(0, 1)));
      }
    }
  }

  private void checkLines(AnswerFit chosen) {
    LinePositions fights = new LinePositions(key.start(), chosen.start());
    FindingBuilder evidence = evidence(chosen);
    CorrectLines correct =
        new CorrectLines(chosen, isTactic && goal == null, lines, fights, evidence, budget);
    findings.addAll(correct.findings());
    String obstacle = lines.obstacle();
    doubt = obstacle == null ? correct.doubt() : FindingMessages.obstacle(obstacle);
    ProvedTree proved = new ProvedTree(chosen, key.start(), lines, fights, correct, evidence);
    tree = proved;
    List<AnswerFinding> criticisms = new ArrayList<>();
    Rounds review = new Rounds();
    if (critic != null) {
      critic.addChecks(proved, review, criticisms::add);
    }
    boolean isReviewed = Budgets.spend(budget, CRITIC_SHARE, Budget.ANY_NODES, review::run);
    OtherLines other =
        new OtherLines(proved, evidence, new Sacrifices(open, chosen.start()), budget);
    findings.addAll(other.findings());
    criticisms.sort(AnswerFinding.BY_KIND_AND_LINE);
    findings.addAll(criticisms);
    remark =
        !isReviewed
            ? FindingMessages.REVIEW_UNFINISHED
            : other.isComplete() ? null : FindingMessages.WARNINGS_UNFINISHED;
  }

  /** Whether this is a submission whose words leave no room for another kind of problem. */
  private boolean mustBeLifeAndDeath() {
    return critic != null
        && !isTactic
        && (goal != null || (key.aim() != StatedAim.RACE && key.aim() != StatedAim.OTHER_TOPIC));
  }

  private FindingBuilder evidence(AnswerFit chosen) {
    return new FindingBuilder(chosen, audits, critic != null, budget);
  }

  /** Whether the user or the file says that the problem is about this group's life. */
  private boolean isStated(AnswerFit candidate) {
    if (goal != null) {
      return goal.defends() == candidate.role().defends();
    }
    boolean asksForResult = key.aim() == StatedAim.KO || key.aim() == StatedAim.SEKI;
    return !request.target().isEmpty() || (asksForResult && stakes.fights().size() == 1);
  }

  private boolean missesGoal(AnswerFit candidate) {
    Fate outcome = candidate.outcome();
    return switch (key.aim()) {
      case SEKI -> outcome == candidate.role().worst();
      case CLEAN -> outcome == Fate.KO || candidate.role().fails(outcome);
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

  private Verification verification(@Nullable AuditLevel audit) {
    findings.sort(Comparator.comparing(AnswerFinding::severity));
    Verdict verdict;
    if (findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
      verdict = Verdict.FAULTY;
    } else if (!isMarked()) {
      verdict = Verdict.UNMARKED;
    } else {
      verdict = doubt == null ? Verdict.CONFIRMED : Verdict.UNKNOWN;
    }
    List<String> assumptions = new ArrayList<>(problem.assumptions());
    if (fit != null) {
      assumptions.addAll(fit.start().assumptions());
    }
    return new Verification(
        problem.position(),
        problem.toPlay(),
        fit == null ? null : fit.start().stake(),
        fit == null ? null : fit.outcome(),
        verdict,
        key.convention(),
        firstAnswer(),
        List.copyOf(findings),
        verdict == Verdict.UNKNOWN ? doubt : remark,
        List.copyOf(assumptions),
        budget.nodes(),
        audit,
        null);
  }
}
