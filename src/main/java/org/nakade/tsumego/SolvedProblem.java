package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;

/**
 * A problem that has been solved as far as its budget went, and can be followed move by move with
 * the same stones at stake and the same table.
 *
 * @param start its position in the frame that the solution went by; null where no problem was found
 */
public record SolvedProblem(Solution solution, @Nullable FightPosition start) {
  /**
   * The same after an audit of both halves of its outcome: that each of its moves reaches it, and
   * that no move does better. If the audit fails, the outcome is unknown.
   */
  public SolvedProblem audited(Budget budget) {
    if (start == null || !(solution.verdict() instanceof Solution.Proved proved)) {
      return this;
    }
    Colour mover = start.toPlay();
    Fate outcome = proved.outcome();
    List<Function<Budget, AuditResult>> audits = new ArrayList<>();
    for (Point move : proved.moves()) {
      audits.add(part -> start.audit(mover, outcome, move, part));
    }
    if (proved.moves().isEmpty() && outcome != Role.at(start).worst()) {
      audits.add(part -> start.audit(mover, outcome, null, part));
    }
    if (outcome != Role.at(start).best()) {
      // The defender's half is mostly the quicker one, and leaves its share to the other.
      audits.add(
          mover == start.defender() ? audits.size() : 0,
          part -> start.audit(mover.opponent(), outcome, null, part));
    }
    AuditResult result = AuditResult.worstOf(audits, budget);
    Solution.Verdict verdict =
        result.hasFailed()
            ? new Solution.Unknown(result.complaint(solution.position().size(), List.of()), null)
            : proved;
    return new SolvedProblem(solution.with(verdict, result.level()), start);
  }

  /** The same, with the nodes of all that was tried besides. */
  SolvedProblem costing(long nodes) {
    return new SolvedProblem(
        new Solution(
            solution.position(),
            solution.toPlay(),
            solution.stake(),
            solution.verdict(),
            solution.assumptions(),
            nodes),
        start);
  }

  /** The solution led by the first of these moves that is proved to do as well, outside a ko. */
  public Solution preferring(List<Point> choices, Budget budget) {
    if (start == null
        || !(solution.verdict() instanceof Solution.Proved proved)
        || !solution.hasMove()
        || proved.outcome() == Fate.KO) {
      return solution;
    }
    for (Point move : choices) {
      if (start.candidates().contains(move)
          && Boolean.TRUE.equals(
              start.after(move).gets(start.toPlay(), proved.outcome(), budget))) {
        List<Point> moves =
            Stream.concat(Stream.of(move), proved.moves().stream()).distinct().toList();
        List<Point> line =
            Stream.concat(
                    Stream.of(move), start.after(move).line(proved.outcome(), budget).stream())
                .toList();
        return solution.with(
            new Solution.Proved(
                proved.outcome(),
                proved.ifPass(),
                null,
                moves,
                proved.everyMove(),
                line,
                proved.details().withoutStones()),
            null);
      }
    }
    return solution;
  }
}
