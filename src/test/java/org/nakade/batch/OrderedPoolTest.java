package org.nakade.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderedPoolTest {
  private final List<Integer> results = new ArrayList<>();

  @Test
  void resultsKeepTheirOrderWhenTheFirstJobEndsLast() {
    int jobs = 3 * OrderedPool.MAX_UNDELIVERED;
    Semaphore started = new Semaphore(0);
    run(
        jobs,
        job -> {
          started.release();
          if (job == 0) {
            started.acquireUninterruptibly(OrderedPool.MAX_UNDELIVERED);
          }
          return job;
        },
        results::add);
    assertThat(results).isEqualTo(IntStream.range(0, jobs).boxed().toList());
  }

  @Test
  void oneFailureDoesNotEndTheBatch() {
    run(3, job -> 6 / (job - 1), results::add);
    assertThat(results).containsExactly(-6, -1, 6);
  }

  @Test
  void aFailingSinkStopsTheSubmitter() {
    Consumer<Integer> closed =
        result -> {
          throw new IllegalStateException("closed");
        };
    assertThatThrownBy(() -> run(Integer.MAX_VALUE, job -> job, closed)).hasMessage("closed");
  }

  private static void run(int jobs, Function<Integer, Integer> work, Consumer<Integer> sink) {
    try (OrderedPool<Integer, Integer> pool =
        new OrderedPool<>(2, () -> work, (job, failure) -> -1, sink)) {
      IntStream.range(0, jobs).forEach(pool::submit);
      pool.finish();
    }
  }
}
