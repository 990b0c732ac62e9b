package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.choice.Openness;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.tactics.Tactic;
import org.nakade.tsumego.tactics.WeakPoints;

/** The captures, links and races that a problem may be about, before any search. */
public final class CandidateTactics {
  private static final int OPENING_MOVES = 3;
  private static final int NEAR = 3;

  private final TacticSolver solver;
  private final @Nullable Tactic named;

  CandidateTactics(TacticSolver solver) throws BadRequestException {
    this.solver = solver;
    Tactic asked = solver.named();
    named = asked == null || asked.host(solver.posed().start()) != null ? null : asked;
  }

  /** The one that the user or the file names, if there is one. */
  public @Nullable FightPosition named() {
    return named == null ? null : solver.start(named);
  }

  /** Whether the flags or the file's words ask for a tactic. */
  public boolean areAskedFor() {
    return solver.goal() != null;
  }

  public Openness openness() {
    return Openness.of(solver.posed());
  }

  /**
   * Those that some lines of play may be about, the most promising first: they fit what is asked
   * for, and lie near the lines' first moves. A chain that a line weakens counts as weak.
   */
  public List<FightPosition> near(List<List<Play>> lines) {
    OrientedProblem posed = solver.posed();
    Position start = posed.start();
    List<Point> opening = new ArrayList<>();
    WeakPoints weak = new WeakPoints(start);
    Set<Tactic> tactics = new LinkedHashSet<>(weak.all(posed.toPlay()));
    for (List<Play> line : lines) {
      Position end = start;
      for (int i = 0; i < line.size(); i++) {
        Point move = posed.turned(line.get(i).point());
        end = end.play(line.get(i).colour(), move);
        opening.addAll(i < OPENING_MOVES && !move.isPass() ? List.of(move) : List.of());
      }
      tactics.addAll(weak.weakenedIn(end, posed.toPlay().opponent()));
    }
    tactics.removeIf(
        tactic ->
            !tactic.stones().stream()
                .allMatch(
                    stone ->
                        opening.stream()
                            .anyMatch(move -> Points.distance(move, start.chain(stone)) <= NEAR)));
    return solver.finder(tactics).promising().stream().map(solver::start).toList();
  }

  /** The capture of any one of the chains of these stones, which are the opponent's. */
  public FightPosition captureOfAny(List<Point> stones) {
    OrientedProblem posed = solver.posed();
    List<Point> turned = stones.stream().map(posed::turned).toList();
    return solver.start(Tactic.of(StakeKind.CAPTURE, posed.start(), turned, false));
  }
}
