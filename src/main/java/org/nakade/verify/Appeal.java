package org.nakade.verify;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.tsumego.Budgets;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.Margin;

/**
 * A position heard again in a wider frame of its own, before anybody is blamed for it.
 *
 * @param spot the position in that frame
 * @param outcome the defender's fate there
 */
record Appeal(Spot spot, Outcome outcome) {
  /** A further check may take this many nodes, and this many times those spent on the problem. */
  private static final int CHECK_NODES = 50_000;

  private static final int CHECK_FACTOR = 2;

  private static final double CHECK_SHARE = 0.3;

  /** Books still speak of a ko where it takes this many threats. */
  private static final int VERY_MANY = 4;

  /** Null if the budget runs out, or if no wider frame is small enough. */
  static @Nullable Appeal hear(Spot narrow, Budget budget) {
    Spot wide = widened(narrow);
    Outcome outcome = wide.outcome(budget);
    return outcome == null ? null : new Appeal(wide, outcome);
  }

  /** An outright failure in the tight frame and in a larger normal one, or else null. */
  static @Nullable Appeal inBothNarrowFrames(Spot spot, Role role, Budget whole) {
    Spot tight = spot.reframed(Margin.TIGHT);
    Spot normal = spot.reframed(Margin.NORMAL);
    if (Objects.equals(tight.stake(), normal.stake())) {
      return null;
    }
    Outcome walledIn = modestly(whole, tight::outcome);
    Outcome outcome =
        walledIn == null || !role.fails(walledIn) ? null : modestly(whole, normal::outcome);
    return outcome != null
            && role.fails(outcome)
            && Boolean.FALSE.equals(getsLongKo(normal, role, whole))
        ? new Appeal(normal, outcome)
        : null;
  }

  private static @Nullable Boolean getsLongKo(Spot spot, Role role, Budget whole) {
    Question longKo = Question.capture(role.defends() ? VERY_MANY : -VERY_MANY);
    return modestly(whole, part -> spot.wins(role.colour(), longKo, part));
  }

  static Spot widened(Spot narrow) {
    Spot wide = narrow.reframed(Margin.WIDE);
    boolean isWalledIn = narrow.margin() == Margin.TIGHT;
    return wide.stake() == null && isWalledIn ? narrow.reframed(Margin.NORMAL) : wide;
  }

  /**
   * The same, or something better for the solver if a modest search finds that: in the widest
   * frame, or with more ko threats than an outcome allows for.
   */
  Appeal inFavourOf(Role role, Budget whole) {
    Spot widest = spot.reframed(Margin.WIDEST);
    Outcome there = modestly(whole, widest::outcome);
    if (there != null && role.prefers(there, outcome)) {
      return new Appeal(widest, there);
    }
    boolean getsKo = role.fails(outcome) && Boolean.TRUE.equals(getsLongKo(spot, role, whole));
    return getsKo ? new Appeal(spot, Outcome.KO) : this;
  }

  static <T> @Nullable T modestly(Budget whole, Function<Budget, @Nullable T> check) {
    return Budgets.<@Nullable T>spend(
        whole, CHECK_SHARE, CHECK_NODES + CHECK_FACTOR * whole.nodes(), check);
  }
}
