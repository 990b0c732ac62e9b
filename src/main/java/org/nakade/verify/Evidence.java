package org.nakade.verify;

import static org.nakade.tsumego.Budgets.STEP_SHARE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Variation;
import org.nakade.search.Budget;
import org.nakade.tsumego.Budgets;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.game.Question;
import org.nakade.verify.Finding.Kind;

/** Makes a finding of what was proved, with the play that shows it. */
final class Evidence {
  /** A line may take this many nodes, and a part of those spent on the problem. */
  private static final int LINE_NODES = 50_000;

  private static final int LINE_DIVISOR = 4;

  private final Premise premise;
  private final Role role;
  private final Messages messages;
  private final Budget whole;

  Evidence(Premise premise, Budget whole) {
    this.premise = premise;
    this.role = premise.role();
    this.messages = new Messages(premise.start().position().size(), role);
    this.whole = whole;
  }

  Messages messages() {
    return messages;
  }

  /** A correct line that gets less than {@code aim}. */
  Finding shortfall(
      Kind kind, Variation move, Appeal appeal, Outcome aim, @Nullable Point instead) {
    List<Play> line = move.line();
    List<Play> play = bestPlay(appeal);
    return new Finding(
        kind, line, play, messages.shortfall(line, play, appeal.outcome(), aim, instead));
  }

  /** A line that succeeds although it left the correct ones after {@code fork}. */
  Finding success(Kind kind, List<Play> line, Appeal appeal, Variation fork) {
    List<Play> play = bestPlay(appeal);
    if (kind == Kind.REFUTATION_FAILS) {
      return new Finding(kind, line, play, messages.noRefutation(line, play, appeal.outcome()));
    }
    Play next = play.size() < 2 ? null : play.get(1);
    boolean putsOff =
        fork.children().stream().anyMatch(move -> move.isCorrect() && move.play().equals(next));
    return new Finding(
        kind, line, play, messages.works(kind, line, appeal.outcome(), putsOff ? next : null));
  }

  /** Best play falls short of what the problem asks, whatever its first line tries. */
  Finding unreachable(List<Play> attempt) {
    Spot start = premise.start();
    Outcome after = Appeal.modestly(whole, start.after(attempt)::outcome);
    List<Play> line = after == null ? List.of() : attempt;
    List<Play> play =
        bestPlay(new Appeal(start.after(line), after == null ? premise.outcome() : after));
    return new Finding(Kind.GOAL_UNREACHABLE, line, play, messages.unreachable(premise.outcome()));
  }

  Finding noMoveNeeded() {
    List<Play> pass = List.of(new Play(role.colour(), Point.PASS));
    List<Play> play = bestPlay(new Appeal(premise.start().after(pass), premise.outcome()));
    return new Finding(Kind.NO_MOVE_NEEDED, pass, play, messages.noMoveNeeded(premise.outcome()));
  }

  /** A move that gets at least {@code aim}, if a modest search finds one. */
  @Nullable Point moveThatGets(Spot spot, Outcome aim) {
    return Appeal.modestly(
        whole,
        part -> {
          Question bar = spot.bar(aim, part);
          return bar == null ? null : spot.winningMove(bar, part);
        });
  }

  /** Where the side to move needs no move, it passes, to show that the other's best try fails. */
  private List<Play> bestPlay(Appeal appeal) {
    Spot spot = appeal.spot();
    List<Point> line = new ArrayList<>(line(spot, appeal.outcome()));
    boolean moverWins =
        appeal.outcome() == (spot.toPlay() == spot.defender() ? Outcome.ALIVE : Outcome.DEAD);
    if (line.isEmpty() && moverWins) {
      line.addAll(line(spot.after(Point.PASS), appeal.outcome()));
      if (!line.isEmpty()) {
        line.add(0, Point.PASS);
      }
    }
    return Play.alternating(spot.toPlay(), line);
  }

  private List<Point> line(Spot spot, Outcome outcome) {
    long nodes = LINE_NODES + whole.nodes() / LINE_DIVISOR;
    return Budgets.spend(whole, STEP_SHARE, nodes, part -> spot.line(outcome, part));
  }
}
