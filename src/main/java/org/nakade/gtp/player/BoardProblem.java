package org.nakade.gtp.player;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.survey.SharedBoard;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.SolvedProblem;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.guess.Guesser;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.GroupFinder;
import org.nakade.tsumego.setup.Request;

/** The problem on the board. It keeps its stones at stake and its table while it is played out. */
public final class BoardProblem {
  private final EngineState state;
  private final Solver solver;
  private @Nullable FightPosition start;

  public BoardProblem(EngineState state) {
    this.state = state;
    solver = new Solver(state.searchSettings());
  }

  /** For other questions, whose answers may share the table. */
  public Solver solver() {
    return solver;
  }

  /** The problem's present position, or null in an ordinary game. */
  public @Nullable FightPosition fight(Colour toPlay, Budget budget) {
    FightPosition followed = followed();
    if (followed == null) {
      FightPosition found = find(toPlay, budget);
      // A search that was cut short may have settled on the wrong group or region.
      start = budget.shareUsed() >= Guesser.PROOF_SHARE ? null : found;
      return found;
    }
    return followed.startedBy(toPlay);
  }

  /** Makes the group on this point the problem. */
  public SolvedProblem choose(Point stone, Colour toPlay, Budget budget) {
    Position position = state.position();
    SolvedProblem solved =
        solver.openGroup(
            position, new GroupFinder(position).groupAt(stone).stones(), toPlay, budget);
    start = solved.start();
    return solved;
  }

  private @Nullable FightPosition followed() {
    List<Play> moves = start == null ? null : state.game().movesSince(start.position());
    if (start == null
        || moves == null
        || !moves.equals(Play.alternating(start.toPlay(), Play.points(moves)))) {
      return null;
    }
    FightPosition now = start.after(moves);
    return now.stake() == null
            || (!moves.isEmpty() && hasMovedOn(now, moves.get(moves.size() - 1).point()))
        ? null
        : now;
  }

  /** Whether the last move turned to another problem of the same board. */
  private boolean hasMovedOn(FightPosition now, Point move) {
    return !move.isPass()
        && !Objects.requireNonNull(now.stake()).region().contains(move)
        && SharedBoard.problemsOn(Problem.of(now.position(), now.toPlay())).size() > 1;
  }

  private @Nullable FightPosition find(Colour toPlay, Budget budget) {
    GameState game = state.game();
    GameState posed = game.posed();
    if (posed == null) {
      return null;
    }
    List<Play> moves = game.moves().subList(posed.moves().size(), game.moves().size());
    Problem problem = posed.last() == null ? posed.setUp() : Problem.of(posed.position(), toPlay);
    problem =
        nearest(SharedBoard.problemsOn(problem), moves)
            .startedBy(moves.isEmpty() ? toPlay : moves.get(0).colour());

    try {
      Request request = new Request(null, Set.of(), Set.of(), Play.points(moves), false);
      FightPosition fight = solver.open(problem, request, budget).start();
      return fight == null ? null : fight.startedBy(toPlay);
    } catch (BadRequestException illegalMove) {
      // A record may hold such a move. The position is then taken for a game's.
      return null;
    }
  }

  private static Problem nearest(List<Problem> problems, List<Play> moves) {
    for (int i = moves.size() - 1; i >= 0; i--) {
      for (Problem problem : problems) {
        if (!moves.get(i).point().isPass()
            && GroupFinder.isNear(moves.get(i).point(), problem.marks())) {
          return problem;
        }
      }
    }
    return problems.get(0);
  }
}
