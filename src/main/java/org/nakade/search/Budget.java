package org.nakade.search;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The time and nodes that searches may still use. One thread spends it; any may cancel it. */
public final class Budget {
  /** Stands for no limit on nodes. */
  public static final long ANY_NODES = Long.MAX_VALUE;

  private static final long ENDLESS_NANOS = Long.MAX_VALUE / 4;
  private static final int NODES_BETWEEN_CHECKS = 256;

  private final @Nullable Budget parent;
  private final long deadline;
  private final long nodeLimit;
  private long nodes;
  private final long started = System.nanoTime();
  private long nextCheck;
  private volatile boolean cancelled;

  private Budget(@Nullable Budget parent, long nanos, long nodeLimit) {
    this.parent = parent;
    this.deadline = started + nanos;
    this.nodeLimit = nodeLimit;
  }

  /** A budget whose clock starts now; a null {@code time} never runs out. */
  public static Budget of(@Nullable Duration time, long nodes) {
    boolean endless = time == null || time.compareTo(Duration.ofNanos(ENDLESS_NANOS)) > 0;
    return new Budget(null, time == null || endless ? ENDLESS_NANOS : time.toNanos(), nodes);
  }

  public static Budget ofNodes(long nodes) {
    return of(null, nodes);
  }

  /**
   * A part of what is left: that {@code share} of the time and of the nodes, and at most {@code
   * maxNodes}. Its nodes count here only once they are passed to {@link #charge}.
   */
  public Budget part(double share, long maxNodes) {
    long nanos = (long) ((deadline - System.nanoTime()) * share);
    return new Budget(this, nanos, Math.min(maxNodes, (long) ((nodeLimit - nodes) * share)));
  }

  /** A part of what is left that ends after this time at the latest. */
  public Budget within(Duration time) {
    return new Budget(this, Math.min(time.toNanos(), deadline - System.nanoTime()), nodesLeft());
  }

  /** Counts nodes that were spent from a part. */
  public void charge(long spent) {
    nodes += spent;
  }

  /** Counts one position entered, or returns false if the search must stop instead. */
  public boolean spend() {
    if (nodes >= nextCheck) {
      if (isSpent()) {
        return false;
      }
      nextCheck = Math.min(nodeLimit, nodes + NODES_BETWEEN_CHECKS);
    }
    nodes++;
    return true;
  }

  public boolean isSpent() {
    return nodes >= nodeLimit || isCancelled() || System.nanoTime() - deadline >= 0;
  }

  /** The share of its time or of its nodes that is gone, whichever is larger. */
  public double shareUsed() {
    return Math.max(
        (double) nodes / nodeLimit, (double) (System.nanoTime() - started) / (deadline - started));
  }

  public long nodesLeft() {
    return nodeLimit - nodes;
  }

  public long nodes() {
    return nodes;
  }

  /** Stops the searches that spend this budget or a part of it. */
  public void cancel() {
    cancelled = true;
  }

  private boolean isCancelled() {
    return cancelled || (parent != null && parent.isCancelled());
  }
}
