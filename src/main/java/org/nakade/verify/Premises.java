package org.nakade.verify;

import static org.nakade.tsumego.Budgets.STEP_SHARE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.Budgets;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.region.Margin;

/**
 * Looks for the stake and the frame in which the recorded answer makes sense. Its author knew what
 * the problem is about, so the answer is given every such chance before it is blamed.
 */
final class Premises {
  /** The likeliest stake gets this share of what is left at first, and any other this one. */
  private static final double FIRST_SHARE = 0.9;

  private static final double LESSER_SHARE = 0.4;

  private final List<Spot> stakes;
  private final List<Point> firstMoves;
  private final Budget budget;
  private @Nullable Premise fitting;
  private @Nullable Premise likeliest;
  private boolean isWide;
  private boolean triedAll = true;

  Premises(List<Spot> stakes, List<Point> firstMoves, Budget budget) {
    this.stakes = stakes;
    this.firstMoves = firstMoves;
    this.budget = budget;
    search();
  }

  /** The first in which the recorded answer fits. */
  @Nullable Premise fitting() {
    return fitting;
  }

  /** The likeliest stake in its widest frame that was solved. */
  @Nullable Premise likeliest() {
    return likeliest;
  }

  /** Whether every stake was solved, and the likeliest in a wide frame too. */
  boolean areConclusive() {
    return triedAll && isWide;
  }

  private void search() {
    Spot first = stakes.get(0);
    if (Role.at(first).defends() && !firstMoves.isEmpty()) {
      Premise life =
          Budgets.<@Nullable Premise>spend(
              budget,
              STEP_SHARE,
              Budget.ANY_NODES,
              part -> Premise.ofLife(first, firstMoves, part));
      fitting = life != null && life.fits() ? life : null;
    }
    List<Spot> solved = new ArrayList<>();
    for (Spot stake : stakes) {
      Spot normal = stake.reframed(Margin.NORMAL);
      double share = stake.equals(first) ? FIRST_SHARE : LESSER_SHARE;
      if (read(stake, normal.stake() == null ? stake : normal, share)) {
        solved.add(stake);
      }
    }
    triedAll = solved.size() == stakes.size();
    for (Spot stake : solved) {
      double share = stake.equals(first) ? STEP_SHARE : LESSER_SHARE / 2;
      isWide |= read(stake, stake.reframed(Margin.WIDE), share) && stake.equals(first);
    }
    if (isWide) {
      read(first, first.reframed(Margin.WIDEST), LESSER_SHARE);
    }
  }

  /** Returns whether it was solved. */
  private boolean read(Spot stake, Spot framed, double share) {
    if (fitting != null) {
      return false;
    }
    Premise premise =
        Budgets.<@Nullable Premise>spend(
            budget, share, Budget.ANY_NODES, part -> Premise.read(framed, firstMoves, part));
    if (premise == null) {
      return false;
    }
    fitting = premise.fits() ? premise : null;
    likeliest = stake.equals(stakes.get(0)) ? premise : likeliest;
    return true;
  }
}
