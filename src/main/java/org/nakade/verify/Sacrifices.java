package org.nakade.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.search.Budget;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Stake;
import org.nakade.tsumego.answer.StakeKind;

/**
 * A group lives if any of its stones does. But a move that lives by giving up a chain, which the
 * author's move keeps, is not as good as the author's.
 */
final class Sacrifices {
  private static final int CHAINS_TRIED = 4;

  private final OpenProblem problem;
  private final Role role;
  private final List<Set<Point>> chains;
  private final Map<Set<Point>, Optional<FightPosition>> fights = new HashMap<>();

  Sacrifices(OpenProblem problem, FightPosition start) {
    this.problem = problem;
    this.role = Role.at(start);
    Stake stake = start.stake();
    List<Set<Point>> all =
        stake == null || !role.defends() || stake.kind() != StakeKind.LIFE
            ? List.of()
            : Points.parts(new TreeSet<>(stake.target()), start.position().size()::neighbours);
    chains =
        all.size() < 2
            ? List.of()
            : all.stream()
                .sorted(Comparator.comparingInt(chain -> -chain.size()))
                .limit(CHAINS_TRIED)
                .toList();
  }

  /** Whether a line is proved to lose a chain that all of some others keep; null if undecided. */
  @Nullable Boolean givesUpMore(List<Play> line, List<List<Play>> others, Fate aim, Budget budget) {
    boolean isUndecided = false;
    for (Set<Point> chain : aim == Fate.KO ? List.<Set<Point>>of() : chains) {
      Boolean isLost = loses(chain, line, aim, budget);
      isUndecided |= isLost == null;
      if (Boolean.TRUE.equals(isLost)) {
        List<@Nullable Boolean> losses = new ArrayList<>();
        others.forEach(other -> losses.add(loses(chain, other, aim, budget)));
        if (losses.stream().allMatch(Boolean.FALSE::equals)) {
          return true;
        }
        isUndecided |= !losses.contains(true);
      }
    }
    return isUndecided && budget.isSpent() ? null : false;
  }

  private @Nullable Boolean loses(Set<Point> chain, List<Play> line, Fate aim, Budget budget) {
    FightPosition start =
        fights
            .computeIfAbsent(chain, any -> Optional.ofNullable(problem.fightFor(chain)))
            .orElse(null);
    Boolean keeps = start == null ? null : start.after(line).gets(role.colour(), aim, budget);
    return keeps == null ? null : !keeps;
  }
}
