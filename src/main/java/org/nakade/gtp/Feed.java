package org.nakade.gtp;

import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.nakade.go.Point;

/** Writes Leela Zero's info lines at intervals, while the calling thread searches. */
final class Feed {
  private final Session session;
  private final Reply reply;
  private final Duration interval;
  private List<Candidate> candidates = List.of();
  private boolean isNews;
  private boolean isOver;
  private long totalShown;

  Feed(Session session, Reply reply, Duration interval) {
    this.session = session;
    this.reply = reply;
    this.interval = interval;
  }

  /** Opens the reply and does the work. Nothing is written once this has returned. */
  <T> T during(Supplier<T> work) {
    reply.open();
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    Future<?> ticks =
        timer.scheduleWithFixedDelay(
            this::flush, interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    try {
      T result = work.get();
      flush();
      return result;
    } finally {
      synchronized (this) {
        isOver = true;
      }
      ticks.cancel(false);
      timer.shutdown();
    }
  }

  /** The candidates from now on, best first. The first are written at once. */
  synchronized void show(List<Candidate> latest) {
    candidates = latest;
    isNews = !latest.isEmpty();
    if (totalShown == 0) {
      flush();
    }
  }

  private synchronized void flush() {
    if (!isNews || isOver) {
      return;
    }
    isNews = false;
    // Lizzie keeps an update only if its visits add up to more than those before.
    long total = candidates.stream().mapToLong(Candidate::weight).sum();
    long extra = Math.max(0, totalShown + 1 - total);
    totalShown = total + extra;
    StringJoiner line = new StringJoiner(" ");
    for (int order = 0; order < candidates.size(); order++) {
      Candidate candidate = candidates.get(order);
      long winrate = Math.round(candidate.chance() * 10_000);
      line.add(
          "info move "
              + vertices(List.of(candidate.move()))
              + " visits "
              + (candidate.weight() + (order == 0 ? extra : 0))
              + " winrate "
              + winrate
              + " prior 0 lcb "
              + winrate
              + " order "
              + order
              + " pv "
              + vertices(candidate.line()));
    }
    reply.stream(line.toString());
  }

  /** Sabaki knows a pass here only in lower case. */
  private String vertices(List<Point> points) {
    return session.vertices(points).replace("PASS", "pass");
  }
}
