package org.nakade.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.setup.Group;

/**
 * Stones inside another group share its fate, turned round. Read on their own they seem dead
 * wherever they can be taken, even if taking them leaves their host a dead shape.
 */
final class Captives {
  private final Position position;
  private final Solver solver;
  private final Budget budget;

  Captives(Position position, Solver solver, Budget budget) {
    this.position = position;
    this.solver = solver;
    this.budget = budget;
  }

  /** The largest groups first. A captive is no host itself, since its own reading may mislead. */
  List<SurveyedGroup> squared(List<SurveyedGroup> fates) {
    List<SurveyedGroup> bySize = new ArrayList<>(fates);
    bySize.sort(Comparator.comparingInt(fate -> -fate.group().stones().size()));
    List<SurveyedGroup> hosts = new ArrayList<>();
    List<SurveyedGroup> all = new ArrayList<>();
    for (SurveyedGroup fate : bySize) {
      SurveyedGroup squared = squared(fate, hosts);
      all.add(squared);
      if (squared.equals(fate)) {
        hosts.add(fate);
      }
    }
    return all;
  }

  private SurveyedGroup squared(SurveyedGroup fate, List<SurveyedGroup> hosts) {
    if (fate.status() == Status.ALIVE) {
      return fate;
    }
    return hosts.stream()
        .filter(host -> encloses(host, fate))
        .map(host -> inside(host, fate))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(fate);
  }

  private boolean encloses(SurveyedGroup host, SurveyedGroup captive) {
    return host.colour() != captive.colour()
        && host.stones().size() > captive.stones().size()
        && host.reason() == null
        && Neighbours.touch(position, captive.group(), host.group())
        && host.proofs().stream()
            .allMatch(
                proof ->
                    Objects.requireNonNull(proof.stake()).region().containsAll(captive.stones()));
  }

  /** Null where the host's fate says nothing about the captive's. */
  private @Nullable SurveyedGroup inside(SurveyedGroup host, SurveyedGroup captive) {
    return switch (host.status()) {
      case DEAD -> host.turnedRound(captive.group(), Status.ALIVE);
      case UNSETTLED -> {
        boolean livesEitherWay =
            SurveyedGroup.outcome(host.defended()) == Fate.SEKI
                && fateWithout(captive, host, host.colour()) == Fate.ALIVE;
        yield host.turnedRound(captive.group(), livesEitherWay ? Status.ALIVE : Status.UNSETTLED);
      }
      case SEKI -> captive.status() == Status.SEKI ? null : inSeki(host, captive, Status.SEKI);
      case ALIVE ->
          SurveyedGroup.outcome(host.attacked()) == Fate.SEKI
              ? inSeki(host, captive, Status.UNSETTLED)
              : null;
      case OPEN, UNKNOWN -> null;
    };
  }

  private @Nullable SurveyedGroup inSeki(SurveyedGroup host, SurveyedGroup captive, Status status) {
    Fate without = fateWithout(captive, host, captive.colour());
    if (without == null) {
      return SurveyedGroup.unread(
          captive.group(),
          Status.UNKNOWN,
          "Whether it is part of the seki around it was not proved within the budget.");
    }
    return without == Fate.ALIVE ? host.turnedRound(captive.group(), status) : null;
  }

  /**
   * The host's fate once {@code first} has made the seki, with the captive lifted off the board. A
   * stone that lies dead in an eye changes nothing by leaving; one that is part of the seki does.
   */
  private @Nullable Fate fateWithout(SurveyedGroup captive, SurveyedGroup host, Colour first) {
    Position seki =
        position.play(first, Objects.requireNonNullElse(host.moveOf(first), Point.PASS));
    List<Point> lifted =
        captive.stones().stream()
            .filter(stone -> seki.at(stone) == captive.colour())
            .flatMap(stone -> seki.chain(stone).stream())
            .toList();
    Position without = seki.without(lifted);
    Group left = host.group().after(new Play(first, Point.PASS), without);
    return Budgets.<@Nullable Fate>spend(
        budget,
        Budgets.STEP_SHARE,
        Budget.ANY_NODES,
        part ->
            SurveyedGroup.outcome(
                solver.openGroup(without, left.stones(), host.colour(), part).solution()));
  }
}
