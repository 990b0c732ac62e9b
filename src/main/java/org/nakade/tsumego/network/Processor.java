package org.nakade.tsumego.network;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Hands out the fastest arithmetic that is ready. Java's Vector API is hundreds of times slower
 * than plain code until it has been compiled, so another thread runs it in while the search goes
 * on.
 */
public final class Processor {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  /** A run that asks less often is over before the vector arithmetic could be ready. */
  private static final int USES_BEFORE_WARM_UP = 2_000;

  private static final int TRIES_PER_RACE = 20;
  private static final long PATIENCE_NANOS = 30_000_000_000L;
  private static final Arithmetic PLAIN = new PlainArithmetic();
  private static final AtomicBoolean WARMED = new AtomicBoolean();
  private static volatile Arithmetic fastest = PLAIN;

  /** Threads may lose a count, which only delays the warm-up. */
  private static int uses;

  private Processor() {}

  public static Arithmetic fastest() {
    if (!WARMED.get() && ++uses >= USES_BEFORE_WARM_UP) {
      warmUp();
    }
    return fastest;
  }

  /** Starts to run the vector arithmetic in, unless that has been done. */
  public static void warmUp() {
    if (!WARMED.getAndSet(true)) {
      Thread thread = new Thread(() -> vectors().ifPresent(Processor::race), "vector-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Runs it in on this thread, which is quicker than beside other work. */
  public static void warmUpNow() {
    if (!WARMED.getAndSet(true)) {
      vectors().ifPresent(Processor::race);
    }
  }

  /** None if this Java neither was started with the Vector API nor lets it be added now. */
  public static Optional<Arithmetic> vectors() {
    try {
      Processor.class.getModule().addReads(vectorModule());
      Class<?> type = Class.forName(Processor.class.getPackageName() + ".VectorArithmetic");
      return Optional.of((Arithmetic) type.getConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /**
   * The jar's manifest allows this. With {@code --add-modules}, Java would print a warning and
   * start more slowly.
   */
  private static Module vectorModule() throws ReflectiveOperationException {
    Optional<Module> given = ModuleLayer.boot().findModule(VECTOR_MODULE);
    if (given.isPresent()) {
      return given.get();
    }
    // The matrices' sizes are fixed, and checking each index again costs a seventh of the time.
    System.setProperty(VECTOR_MODULE + ".VECTOR_ACCESS_OOB_CHECK", "0");
    return (Module)
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, VECTOR_MODULE);
  }

  /** Where the processor has no vectors, the plain arithmetic stays ahead, and stays in use. */
  private static void race(Arithmetic vectors) {
    // It has wide rows and narrow ones, and some channels that are zero, so every loop runs.
    Tower tower = new Tower(new Tower.Size(112, 1));
    for (int i = 0; i < tower.weights().length; i++) {
      tower.weights()[i] = (i % 7 - 3) / 8f;
    }
    TowerPass pass = new TowerPass(tower);
    PositionGraph graph = PositionGraph.sample();
    long start = System.nanoTime();
    while (fastest == PLAIN && System.nanoTime() - start < PATIENCE_NANOS) {
      if (nanos(vectors, pass, graph) * 3 < nanos(PLAIN, pass, graph) * 2) {
        fastest = vectors;
      }
    }
  }

  private static long nanos(Arithmetic arithmetic, TowerPass pass, PositionGraph graph) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < TRIES_PER_RACE; i++) {
      long start = System.nanoTime();
      pass.run(graph, arithmetic);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }
}
