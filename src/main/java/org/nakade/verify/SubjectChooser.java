package org.nakade.verify;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.AnswerKey;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.CandidateFights;
import org.nakade.tsumego.CandidateTactics;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.choice.Openness;

/**
 * Checks a tree as one of life and death or as one about a tactic, whichever it turns out to be.
 */
final class SubjectChooser {
  /**
   * In an open position, life and death gets this share first, and tactics this one of the rest.
   */
  private static final double LIFE_SHARE = 0.3;

  private static final double SEARCH_SHARE = 0.55;

  /** A check that took more of its share may have cut a step short. */
  private static final double HURRIED = 0.3;

  private final OpenProblem open;
  private final CandidateTactics tactics;
  private final AnswerKey key;
  private final @Nullable Critic critic;
  private final AuditScope audit;

  SubjectChooser(
      OpenProblem open,
      CandidateTactics tactics,
      AnswerKey key,
      @Nullable Critic critic,
      AuditScope audit) {
    this.open = open;
    this.tactics = tactics;
    this.key = key;
    this.critic = critic;
    this.audit = audit;
  }

  OpenProblem.Checked check(Budget budget) {
    FightPosition named = tactics.named();
    if (named != null) {
      return check(new CandidateFights(List.of(named), null, true), budget);
    } else if (!key.start().isCorrect()) {
      return check(open.stakes(), budget);
    } else if (open.request().isTactical()) {
      return Objects.requireNonNullElseGet(
          asTactic(budget),
          () -> check(new CandidateFights(List.of(), FindingMessages.NO_TACTIC, false), budget));
    }
    return lifeFirst(budget);
  }

  private OpenProblem.Checked lifeFirst(Budget budget) {
    boolean isOpen = tactics.areAskedFor() || tactics.openness() != Openness.SHUT_IN;
    Budget first = budget.part(isOpen ? LIFE_SHARE : 1, Budget.ANY_NODES);
    OpenProblem.Checked life = check(open.stakes(), first);
    budget.charge(first.nodes());
    boolean isHurried = isOpen && first.shareUsed() > HURRIED;
    if (isHurried && life.tree() != null && !isDecided(life)) {
      // The answer fits the group's life. A lesser tactic that all its lines win would hide a
      // fault.
      life =
          Budgets.spend(
              budget, Budgets.STEP_SHARE, Budget.ANY_NODES, part -> check(open.stakes(), part));
    }
    boolean isExplained = life.tree() != null && (!isOpen || isDecided(life));
    if (!isExplained && (isOpen || life.verification().outcome() != null) && !isFaulty(life)) {
      OpenProblem.Checked tactic = asTactic(budget);
      if (tactic != null && (isDecided(tactic) || life.tree() == null)) {
        return tactic;
      }
    }
    if (!isHurried) {
      return life;
    }
    OpenProblem.Checked again = check(open.stakes(), budget);
    return isDecided(again) || !isDecided(life) ? again : life;
  }

  private OpenProblem.@Nullable Checked asTactic(Budget budget) {
    Problem problem = open.problem();
    PlayableLines lines = new PlayableLines(key.start(), problem.position(), problem.toPlay());
    FightPosition found =
        Budgets.<@Nullable FightPosition>spend(
            budget,
            SEARCH_SHARE,
            Budget.ANY_NODES,
            new TacticSearch(tactics, lines, problem)::find);
    return found == null ? null : check(new CandidateFights(List.of(found), null, false), budget);
  }

  private OpenProblem.Checked check(CandidateFights stakes, Budget budget) {
    return new ProblemCheck(open, stakes, key, critic, budget).run(audit);
  }

  private static boolean isDecided(OpenProblem.Checked checked) {
    return checked.verification().verdict() != Verification.Verdict.UNKNOWN;
  }

  private static boolean isFaulty(OpenProblem.Checked checked) {
    return checked.verification().verdict() == Verification.Verdict.FAULTY;
  }
}
