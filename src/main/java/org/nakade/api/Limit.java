package org.nakade.api;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;

/** What each call that is given this limit may spend. Its clock starts with the call. */
public final class Limit {
  private final @Nullable Duration time;
  private final long nodes;
  private final Budget signal = Budget.ofNodes(Budget.ANY_NODES);

  private Limit(@Nullable Duration time, long nodes) {
    if (nodes <= 0 || (time != null && (time.isNegative() || time.isZero()))) {
      throw new IllegalArgumentException("a limit must be more than zero");
    }
    this.time = time;
    this.nodes = nodes;
  }

  /** A limit on wall time. */
  public static Limit ofTime(Duration time) {
    return new Limit(Objects.requireNonNull(time), Budget.ANY_NODES);
  }

  /** A limit on positions searched, which gives the same result on every machine. */
  public static Limit ofNodes(long nodes) {
    return new Limit(null, nodes);
  }

  /**
   * Ends every running and later call that has this limit, with what it has proved so far. Any
   * thread may call it.
   */
  public void cancel() {
    signal.cancel();
  }

  Budget start() {
    return time == null ? signal.part(1, nodes) : signal.within(time);
  }
}
