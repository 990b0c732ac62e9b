package org.nakade.tsumego.advice;

import java.util.function.Function;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.audit.Auditor;

/** How an audit spends its budget. */
final class AuditPlan {
  /** A false proof mostly shows within these lines, so they come before the attempt at all. */
  private static final int FIRST_LINES = 12;

  /** The first lines are played whatever is left of the budget, with this many nodes. */
  private static final int LEAST_NODES = 20_000;

  private static final int MOST_LINES = 10_000;
  private static final double SHARE_FOR_EVERY_LINE = 0.85;

  private AuditPlan() {}

  /** Plays a few lines, then tries them all, and spends what is left on more lines. */
  static Audit run(Function<Budget, Auditor> auditors, Budget budget) {
    Budget least = Budget.ofNodes(LEAST_NODES);
    Audit audit = auditors.apply(least).trySomeLines(FIRST_LINES, least::spend);
    if (audit.level() == Audit.Level.SAMPLED) {
      audit =
          Budgets.spend(
              budget,
              SHARE_FOR_EVERY_LINE,
              Budget.ANY_NODES,
              part -> auditors.apply(part).tryEveryLine(part::spend));
    }
    return audit.level() == Audit.Level.SAMPLED
        ? auditors.apply(budget).trySomeLines(MOST_LINES, budget::spend)
        : audit;
  }
}
