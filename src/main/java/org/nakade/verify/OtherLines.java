package org.nakade.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Variation;
import org.nakade.search.Budget;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Rounds;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.game.Question;
import org.nakade.verify.Finding.Kind;

/** Looks beside the correct lines, for moves that work although the file says no, or nothing. */
final class OtherLines {
  /**
   * A position of a correct line in which the solver chooses.
   *
   * @param bar what a move must win to do as well as the best
   */
  private record Choice(Variation at, Spot spot, Outcome aim, Question bar) {}

  private final Role role;
  private final Lines lines;
  private final Spots spots;
  private final Evidence evidence;
  private final Rounds rounds = new Rounds();
  private final List<Finding> findings = new ArrayList<>();
  private final boolean isComplete;

  OtherLines(Premise premise, Lines lines, Spots spots, CorrectLines correct, Budget whole) {
    this.role = premise.role();
    this.lines = lines;
    this.spots = spots;
    this.evidence = new Evidence(premise, whole);
    for (Variation at : lines.correct()) {
      lines.after(at).stream()
          .map(correct::keptBy)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(aim -> rounds.add(part -> open(at, aim, part)));
    }
    isComplete = rounds.run(whole);
  }

  /** The same order however long each took: by kind, and the shortest lines first. */
  List<Finding> findings() {
    return findings.stream()
        .sorted(
            Comparator.comparing(Finding::kind)
                .thenComparing(finding -> finding.line().size())
                .thenComparing(finding -> finding.line().toString()))
        .toList();
  }

  boolean isComplete() {
    return isComplete;
  }

  private boolean open(Variation at, Outcome aim, Budget budget) {
    Spot spot = spots.after(at).startedBy(role.colour());
    Question bar = spot.bar(aim, budget);
    Boolean passWillDo = bar == null ? null : wins(spot.after(Point.PASS), bar, budget);
    if (bar == null || passWillDo == null) {
      return false;
    }
    Choice choice = new Choice(at, spot, aim, bar);
    for (Variation next : lines.after(at)) {
      if (next.isWrong() && next.play().colour() == role.colour()) {
        rounds.add(part -> checkWrong(choice, next, part));
      }
    }
    // Where no move is needed, nearly every move works, and none is worth listing.
    if (!passWillDo && !at.allowsOnlyListedMoves()) {
      List<Point> unlisted = new ArrayList<>(spot.candidates());
      at.children().forEach(listed -> unlisted.remove(listed.play().point()));
      unlisted.forEach(move -> rounds.add(part -> checkUnlisted(choice, move, part)));
    }
    return true;
  }

  private boolean checkUnlisted(Choice choice, Point move, Budget budget) {
    Spot after = choice.spot().after(move);
    Boolean works = wins(after, choice.bar(), budget);
    List<Play> line =
        Stream.concat(choice.at().line().stream(), Stream.of(new Play(role.colour(), move)))
            .toList();
    return works != null
        && (!works || report(Kind.UNLISTED_MOVE_WORKS, choice, line, after, budget));
  }

  private boolean checkWrong(Choice choice, Variation move, Budget budget) {
    Spot after = spots.after(move);
    Boolean works = wins(after, choice.bar(), budget);
    if (Boolean.FALSE.equals(works)) {
      followRefutations(choice, move);
    }
    return works != null
        && (!works || report(Kind.WRONG_MOVE_WORKS, choice, move.line(), after, budget));
  }

  private void followRefutations(Choice choice, Variation failing) {
    for (Variation next : lines.after(failing)) {
      if (next.isWrong() && next.play().colour() == role.colour()) {
        followRefutations(choice, next);
      } else if (next.isWrong()) {
        rounds.add(part -> checkRefutation(choice, next, part));
      }
    }
  }

  private boolean checkRefutation(Choice choice, Variation reply, Budget budget) {
    Spot after = spots.after(reply);
    Boolean letsOff = wins(after, choice.bar(), budget);
    if (Boolean.FALSE.equals(letsOff)) {
      followRefutations(choice, reply);
    }
    return letsOff != null
        && (!letsOff || report(Kind.REFUTATION_FAILS, choice, reply.line(), after, budget));
  }

  /** Reports that the solver succeeds, if it still does in a wider frame. */
  private boolean report(Kind kind, Choice choice, List<Play> line, Spot after, Budget budget) {
    boolean isFinal = role.defends() && choice.aim() == Outcome.ALIVE && !after.hasFriends();
    Spot wide = isFinal ? after : Appeal.widened(after);
    Boolean works = wins(wide, choice.bar(), budget);
    Outcome outcome = choice.aim() == role.best() ? choice.aim() : wide.outcome(budget);
    if (Boolean.TRUE.equals(works) && outcome != null) {
      findings.add(evidence.success(kind, line, new Appeal(wide, outcome), choice.at()));
    }
    return works != null && outcome != null;
  }

  private @Nullable Boolean wins(Spot spot, Question bar, Budget budget) {
    return spot.wins(role.colour(), bar, budget);
  }
}
