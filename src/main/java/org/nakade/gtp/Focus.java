package org.nakade.gtp;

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
import org.nakade.tsumego.BadRequestException;
import org.nakade.tsumego.Inquiry;
import org.nakade.tsumego.Request;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.region.GroupFinder;

/** The problem on the board. It keeps its stones at stake and its table while it is played out. */
final class Focus {
  private final Session session;
  private final Solver solver;
  private @Nullable Spot start;

  Focus(Session session) {
    this.session = session;
    solver = new Solver(session.searchSettings());
  }

  /** For other questions, whose answers may share the table. */
  Solver solver() {
    return solver;
  }

  /** The problem's present position, or null in an ordinary game. */
  @Nullable Spot spot(Colour toPlay, Budget budget) {
    Spot followed = followed();
    if (followed == null) {
      Spot found = find(toPlay, budget);
      // A search that was cut short may have settled on the wrong group or region.
      start = budget.isSpent() ? null : found;
      return found;
    }
    return followed.startedBy(toPlay);
  }

  /** Makes the group on this point the problem. */
  Inquiry choose(Point stone, Colour toPlay, Budget budget) {
    Position position = session.position();
    Inquiry inquiry =
        solver.openGroup(
            position, new GroupFinder(position).groupAt(stone).stones(), toPlay, budget);
    start = inquiry.start();
    return inquiry;
  }

  private @Nullable Spot followed() {
    List<Play> moves = start == null ? null : session.game().movesSince(start.position());
    if (start == null
        || moves == null
        || !moves.equals(Play.alternating(start.toPlay(), Play.points(moves)))) {
      return null;
    }
    Spot now = start.after(moves);
    return now.stake() == null
            || (!moves.isEmpty() && hasMovedOn(now, moves.get(moves.size() - 1).point()))
        ? null
        : now;
  }

  /** Whether the last move turned to another problem of the same board. */
  private boolean hasMovedOn(Spot now, Point move) {
    return !move.isPass()
        && !Objects.requireNonNull(now.stake()).region().contains(move)
        && SharedBoard.problemsOn(Problem.of(now.position(), now.toPlay())).size() > 1;
  }

  private @Nullable Spot find(Colour toPlay, Budget budget) {
    Game game = session.game();
    Game posed = game.posed();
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
      Spot spot = solver.open(problem, request, budget).start();
      return spot == null ? null : spot.startedBy(toPlay);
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
