package org.nakade.tsumego.choice;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.search.Budget;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.tactics.Tactic;

/**
 * Tries the likely captures, links and races of a position, and picks the one that it asks about.
 */
public final class TacticFinder {
  private static final int FIRST_NODES = 60;

  /** One that is still open after this many is given up. */
  private static final int MOST_NODES = 400_000;

  private static final int MOST_TACTICS = 80;

  /** How much less a tactic may be worth than the best, and still be told in its place. */
  private static final double PLAINER = 3;

  // The nodes that are worth spending fall by this power of e with each unit of the best worth.
  private static final double NODES_AT_NO_WORTH = 3e5;
  private static final double FADING = 0.7;

  private final List<TacticProbe> open = new ArrayList<>();
  private final List<TacticProbe> unsettled = new ArrayList<>();
  private final Map<TacticProbe, Double> promise = new HashMap<>();
  private final Clues clues;
  private boolean hasGivenUp;

  /**
   * An unsettled tactic.
   *
   * @param margin the patience that it took to show that
   * @param move wins it, in the standard orientation
   * @param worth how much it looks like the point of a problem; see {@link Clue}
   */
  public record Found(Tactic tactic, Margin margin, Point move, double worth) {}

  /** For the problem as it is posed. */
  public TacticFinder(OrientedProblem posed, List<Tactic> tactics, ProverCache provers) {
    clues = new Clues(posed, unsettled);
    for (Tactic tactic : tactics) {
      TacticProbe probe =
          new TacticProbe(TacticPath.of(posed, tactic).within(Margin.NORMAL), provers);
      open.add(probe);
      promise.put(probe, clues.promise(probe));
    }
    open.sort(Comparator.comparingDouble(this::turnOf));
    open.subList(Math.min(MOST_TACTICS, open.size()), open.size()).clear();
  }

  /** Whether no tactic is left to be read. */
  public boolean isFinished() {
    return open.isEmpty();
  }

  /** Whether every tactic is proved not to depend on who moves first. */
  public boolean areAllSettled() {
    return open.isEmpty() && unsettled.isEmpty() && !hasGivenUp;
  }

  /** Before any search, its tactics in the order of their promise. */
  public List<Tactic> promising() {
    return open.stream().map(probe -> probe.path().tactic()).toList();
  }

  /**
   * Always goes on with the one that has had least for its promise. The better the best one so far,
   * the sooner the others are given up.
   *
   * @param group the stones whose life was thought to be at stake, as the user sees them
   */
  public @Nullable Found find(Collection<Point> group, Budget budget) {
    Found best = null;
    double enough = Double.POSITIVE_INFINITY;
    while (!open.isEmpty() && !budget.isSpent() && budget.nodes() < enough) {
      TacticProbe next = Collections.min(open, Comparator.comparingDouble(this::turnOf));
      Budget part = budget.part(1, FIRST_NODES + next.nodes() / 2);
      next.advance(part);
      budget.charge(part.nodes());
      if (next.isUnsettled()) {
        next.tryOtherMoves(budget);
        unsettled.add(next);
        best = best(group);
        enough = NODES_AT_NO_WORTH * Math.exp(-FADING * best.worth);
      }
      if (!next.isOpen() || next.nodes() > MOST_NODES) {
        open.remove(next);
        hasGivenUp |= next.isOpen();
      }
    }
    return best;
  }

  /**
   * The best move often wins several fights. It is told as what it does for the group in danger, if
   * that is the mover's own, and otherwise as a capture.
   */
  private Found best(Collection<Point> group) {
    TacticProbe best = Collections.max(unsettled, Comparator.comparingDouble(clues::worth));
    Predicate<TacticProbe> savesGroup =
        probe ->
            (probe.goal == Goal.SAVE || probe.goal == Goal.RACE)
                && group.contains(
                    probe.path().oriented().userPoint(probe.path().tactic().stones().get(0)));
    TacticProbe told =
        alike(best, savesGroup)
            .or(() -> alike(best, probe -> probe.goal == Goal.CAPTURE))
            .orElse(best);
    return new Found(told.path().tactic(), told.path().margin(), best.move(), clues.worth(best));
  }

  private Optional<TacticProbe> alike(TacticProbe best, Predicate<TacticProbe> kind) {
    return unsettled.stream()
        .filter(kind)
        .filter(probe -> probe.goal == Goal.RACE || probe.path().tactic().stones().size() == 1)
        .filter(probe -> probe.moves().contains(best.move()))
        .filter(probe -> clues.worth(probe) > clues.worth(best) - PLAINER || makesLink(probe, best))
        .max(Comparator.comparingDouble(clues::worth));
  }

  /** However easy it is, the capture of the cutting stones is how a player names that link. */
  private boolean makesLink(TacticProbe capture, TacticProbe link) {
    return link.goal == Goal.CONNECT
        && capture.goal == Goal.CAPTURE
        && clues.of(Clue.CUTTING, capture) > 0;
  }

  private double turnOf(TacticProbe probe) {
    return (FIRST_NODES + probe.nodes()) / promiseOf(probe);
  }

  private double promiseOf(TacticProbe probe) {
    return Objects.requireNonNull(promise.get(probe));
  }
}
