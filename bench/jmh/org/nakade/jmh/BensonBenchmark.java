package org.nakade.jmh;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.nakade.go.Benson;
import org.nakade.go.Board;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one test for unconditional life, in the second half of a fight. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BensonBenchmark {
  private static final int POSITIONS = 512;

  private final Benson[] tests =
      IntStream.range(0, POSITIONS).mapToObj(BensonBenchmark::position).toArray(Benson[]::new);

  @Benchmark
  @OperationsPerInvocation(POSITIONS)
  public long alive() {
    long alive = 0;
    for (Benson test : tests) {
      alive ^= test.alive();
    }
    return alive;
  }

  private static Benson position(int seed) {
    RandomFight fight = new RandomFight(seed);
    Board board = RandomFight.emptyBoard();
    int moves = RandomFight.MOVES - seed % (RandomFight.MOVES / 2);
    for (int move = 0; move < moves; move++) {
      fight.play(board, move);
    }
    return new Benson(board);
  }
}
