package org.nakade.jmh;

import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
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

/** The time to play one move and take it back. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BoardBenchmark {
  /** Too many for the processor to learn their branches by heart. */
  private static final int FIGHTS = 1024;

  private final RandomFight[] fights =
      LongStream.range(0, FIGHTS).mapToObj(RandomFight::new).toArray(RandomFight[]::new);
  private final Board board = RandomFight.emptyBoard();

  @Benchmark
  @OperationsPerInvocation(FIGHTS * RandomFight.MOVES)
  public long playAndUndo() {
    long captives = 0;
    for (RandomFight fight : fights) {
      for (int move = 0; move < RandomFight.MOVES; move++) {
        captives ^= fight.play(board, move);
      }
      for (int move = 0; move < RandomFight.MOVES; move++) {
        board.undo();
      }
    }
    return captives;
  }
}
