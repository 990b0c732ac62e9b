package org.nakade.batch;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on several threads and hands on each result as soon as those before it are done. One
 * thread submits the jobs.
 *
 * @param <J> a job
 * @param <R> its result
 */
public final class OrderedPool<J, R> implements AutoCloseable {
  /** Enough that one slow job leaves no thread idle, and few enough to bound the memory. */
  static final int MAX_UNDELIVERED = 4096;

  /** Searches recurse. Only the pages that they touch cost memory. */
  private static final long STACK_BYTES = 256L << 20;

  private final ExecutorService threads;
  private final ThreadLocal<Function<J, R>> worker;
  private final BiFunction<J, Throwable, R> onFailure;
  private final Consumer<R> sink;
  private final Semaphore room = new Semaphore(MAX_UNDELIVERED);
  private final Map<Long, R> early = new HashMap<>();
  private long submitted;
  private long delivered;
  private volatile @Nullable Throwable stoppedBy;

  /**
   * Starts a pool.
   *
   * @param workers makes the function that one thread uses for all its jobs
   * @param onFailure makes the result of a job whose worker threw; that worker is then replaced
   * @param sink takes the results, one call at a time; if it throws, the pool stops and the
   *     submitting thread gets the exception
   */
  public OrderedPool(
      int threadCount,
      Supplier<Function<J, R>> workers,
      BiFunction<J, Throwable, R> onFailure,
      Consumer<R> sink) {
    this.threads = Executors.newFixedThreadPool(threadCount, OrderedPool::newThread);
    this.worker = ThreadLocal.withInitial(workers);
    this.onFailure = onFailure;
    this.sink = sink;
  }

  /** Queues a job, first waiting while too many results are outstanding. */
  public void submit(J job) {
    awaitRoom(1);
    long number = submitted++;
    threads.execute(() -> run(number, job));
  }

  /** Waits until every result has been handed on. */
  public void finish() {
    awaitRoom(MAX_UNDELIVERED);
    room.release(MAX_UNDELIVERED);
  }

  /** Drops the jobs that have not started. */
  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void awaitRoom(int places) {
    room.acquireUninterruptibly(places);
    Throwable cause = stoppedBy;
    if (cause != null) {
      throw cause instanceof RuntimeException failure ? failure : new IllegalStateException(cause);
    }
  }

  private void run(long number, J job) {
    try {
      deliver(number, attempt(job));
    } catch (RuntimeException | Error failure) {
      stoppedBy = failure;
      room.release(MAX_UNDELIVERED);
    }
  }

  private R attempt(J job) {
    try {
      return worker.get().apply(job);
    } catch (RuntimeException | Error failure) {
      worker.remove();
      return onFailure.apply(job, failure);
    }
  }

  private synchronized void deliver(long number, R result) {
    early.put(number, result);
    for (R next = early.remove(delivered); next != null; next = early.remove(delivered)) {
      sink.accept(next);
      delivered++;
      room.release();
    }
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "nakade-batch", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
