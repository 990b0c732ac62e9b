package org.nakade.jmh;

import java.util.concurrent.TimeUnit;
import org.nakade.bench.Bench;
import org.nakade.bench.BuiltInProblems;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to solve all of {@code problems/}, from the stones to the main line. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 5, time = 3)
public class SolveBenchmark {
  private final Bench bench = new Bench(BuiltInProblems.read());

  @Benchmark
  public long builtInProblems() {
    return bench.run().nodes();
  }
}
