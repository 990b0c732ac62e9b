package org.nakade.tsumego;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;

/** Shares a problem's budget among its steps. */
final class Budgets {
  private Budgets() {}

  /** Runs a step on at most that {@code share} of what is left, and at most {@code maxNodes}. */
  static <T extends @Nullable Object> T spend(
      Budget whole, double share, long maxNodes, Function<Budget, T> step) {
    Budget part = whole.part(share, maxNodes);
    T result = step.apply(part);
    whole.charge(part.nodes());
    return result;
  }
}
