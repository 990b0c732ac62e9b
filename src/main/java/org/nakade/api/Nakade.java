package org.nakade.api;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.report.Answer;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;
import org.nakade.verify.AuditScope;
import org.nakade.verify.Verification;
import org.nakade.verify.Verifier;

/**
 * Solves problems and checks their answers. Any number of threads may share one instance. Each call
 * searches on the caller's thread, in a table that no other running call uses; the tables are kept
 * for later calls until the instance is garbage.
 */
public final class Nakade {
  private static final long MEGABYTE = 1L << 20;
  private static final long USUAL_TABLE_BYTES = 256 * MEGABYTE;

  private final SearchSettings settings;
  private final Queue<Solver> solvers = new ConcurrentLinkedQueue<>();
  private final Queue<Verifier> verifiers = new ConcurrentLinkedQueue<>();

  /** Gives each running call up to 256 MB, or an eighth of the heap if that is less. */
  public Nakade() {
    this(Math.max(MEGABYTE, Math.min(USUAL_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 8)));
  }

  /**
   * Gives each running call up to this much memory. Less makes it slower, never wrong.
   *
   * @throws IllegalArgumentException if that is under 1 MB
   */
  public Nakade(long bytesForEachCall) {
    if (bytesForEachCall < MEGABYTE) {
      throw new IllegalArgumentException(
          "a call needs at least 1 MB, not " + bytesForEachCall + " bytes");
    }
    settings = new SearchSettings(Algorithm.DFPN, bytesForEachCall, SearchSettings.ANY_DEPTH, 1);
  }

  /** Works out what the problem is about and proves the outcome, or says why that is unknown. */
  public Result solve(Tsumego tsumego, Limit limit) {
    return solve(tsumego, Request.PLAIN, limit);
  }

  /**
   * The same for a given aim and stones, which are named as in GTP, such as "D4". Without stones,
   * they are worked out.
   *
   * @throws IllegalArgumentException if the stones do not fit the aim or the board
   */
  public Result solve(Tsumego tsumego, Aim aim, List<String> target, Limit limit) {
    BoardSize size = tsumego.problem().position().size();
    Set<Point> stones = new LinkedHashSet<>();
    for (String vertex : target) {
      stones.add(
          size.parseVertex(vertex)
              .orElseThrow(
                  () -> new IllegalArgumentException(vertex + " is no point of the board")));
    }
    return solve(
        tsumego, new Request(Goal.valueOf(aim.name()), stones, Set.of(), List.of(), false), limit);
  }

  private Result solve(Tsumego tsumego, Request request, Limit limit) {
    long started = System.nanoTime();
    Solver solver = Objects.requireNonNullElseGet(solvers.poll(), () -> new Solver(settings));
    Solution solution = within(limit, budget -> solver.solve(tsumego.problem(), request, budget));
    solvers.add(solver);
    return new Result(
        new Answer.Searched(tsumego.source(), List.of(), solution, millisSince(started)));
  }

  /** Checks the recorded answers. */
  public Review verify(Tsumego tsumego, Limit limit) {
    long started = System.nanoTime();
    Verifier verifier =
        Objects.requireNonNullElseGet(verifiers.poll(), () -> new Verifier(settings));
    Verification verification =
        within(
            limit,
            budget ->
                verifier.verify(
                    tsumego.problem(),
                    tsumego.answers(),
                    Request.PLAIN,
                    AuditScope.ERRORS,
                    budget));
    verifiers.add(verifier);
    return new Review(new Answer.Checked(tsumego.source(), verification, millisSince(started)));
  }

  private interface Work<T> {
    T run(Budget budget) throws BadRequestException;
  }

  private static <T> T within(Limit limit, Work<T> work) {
    try {
      return work.run(limit.start());
    } catch (BadRequestException misfit) {
      throw new IllegalArgumentException(misfit.getMessage(), misfit);
    }
  }

  private static double millisSince(long started) {
    return (System.nanoTime() - started) / 1e6;
  }
}
