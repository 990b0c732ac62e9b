package org.nakade.gtp;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.gtp.uct.Uct;
import org.nakade.search.Budget;
import org.nakade.survey.Fate;
import org.nakade.survey.Survey;
import org.nakade.survey.Surveyor;
import org.nakade.tsumego.Budgets;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Spot;

/** Chooses moves: by proof where life and death is at stake, and otherwise by playouts. */
final class Player {
  private static final int PLAYOUTS_FOR_A_LEVEL = 1_000;
  private static final long SURVEY_NODES_FOR_A_LEVEL = 20_000;

  /** The life of fewer stones is left to the playouts, which can weigh it against other moves. */
  private static final int URGENT_STONES = 4;

  /** Analysis has no limit, and must not wait for a hard problem's proof before it shows a move. */
  private static final long NODES_TO_FIND_A_FIGHT = 300_000;

  private final Session session;
  private final Focus focus;
  private final Surveyor surveyor;
  private int level = 10;

  Player(Session session, Focus focus, Surveyor surveyor) {
    this.session = session;
    this.focus = focus;
    this.surveyor = surveyor;
  }

  void setLevel(int level) {
    this.level = Math.max(1, Math.min(100, level));
  }

  /** The listener is told what the choice rests on. */
  Point choose(Colour colour, Budget budget, Consumer<List<Candidate>> listener) {
    Spot problem = problem(colour, budget);
    if (problem != null) {
      return inProblem(problem, budget, listener);
    }
    Fate urgent = urgent(colour, budget);
    if (urgent != null) {
      show(
          Objects.requireNonNull(urgent.answerOf(colour)).verdict(),
          new Role(colour, colour == urgent.colour()),
          listener);
      return Objects.requireNonNull(urgent.moveOf(colour));
    }
    if (agreesToEnd(colour, budget)) {
      return Point.PASS;
    }
    Uct uct = uct(colour, move -> true);
    uct.run(uct.hasChoice() ? level * PLAYOUTS_FOR_A_LEVEL : 1, budget);
    listener.accept(Candidate.ofPlayouts(uct));
    return uct.estimates(1).get(0).line().get(0);
  }

  /** The position of the problem, or else of the most urgent fight; null if there is neither. */
  @Nullable Spot fight(Colour colour, Budget budget) {
    Spot problem =
        Budgets.<@Nullable Spot>spend(
            budget, 1, NODES_TO_FIND_A_FIGHT, part -> problem(colour, part));
    Fate urgent = problem == null ? urgent(colour, budget) : null;
    return urgent == null
        ? problem
        : focus
            .solver()
            .openGroup(session.position(), urgent.group().stones(), colour, budget)
            .start();
  }

  Uct uct(Colour colour, Predicate<Point> allowed) {
    Game game = session.game();
    Play last = game.last();
    return new Uct(
        game.position(),
        colour,
        last == null ? Point.PASS : last.point(),
        session.komi(),
        move -> allowed.test(move) && game.allowsNew(colour, move));
  }

  private @Nullable Spot problem(Colour colour, Budget budget) {
    return Budgets.<@Nullable Spot>spend(
        budget, 0.9, Budget.ANY_NODES, part -> focus.spot(colour, part));
  }

  /** The proved move, or on the losing side the one that takes longest to refute. */
  private Point inProblem(Spot spot, Budget budget, Consumer<List<Candidate>> listener) {
    List<Point> choices = new ArrayList<>();
    Solution.Verdict verdict =
        Budgets.spend(budget, 0.9, Budget.ANY_NODES, part -> spot.solve(false, part));
    show(verdict, Role.at(spot), listener);
    if (verdict instanceof Solution.Proved proved) {
      choices.addAll(proved.moves());
      if (choices.isEmpty() && proved.outcome() == Role.at(spot).worst()) {
        spot.line(proved.outcome(), budget).stream().limit(1).forEach(choices::add);
      }
    } else {
      Optional.ofNullable(((Solution.Unknown) verdict).guess()).ifPresent(choices::add);
      choices.addAll(spot.candidates());
    }
    return choices.stream()
        .filter(move -> session.position().legality(spot.toPlay(), move) == Legality.LEGAL)
        .findFirst()
        .orElse(Point.PASS);
  }

  private static void show(
      Solution.Verdict verdict, Role role, Consumer<List<Candidate>> listener) {
    if (verdict instanceof Solution.Proved proved && !proved.line().isEmpty()) {
      listener.accept(
          Candidate.ofProofs(List.of(new Ratings.Rating(proved.line(), proved.outcome())), role));
    }
  }

  private @Nullable Fate urgent(Colour colour, Budget budget) {
    Survey survey =
        Budgets.spend(
            budget,
            0.5,
            level * SURVEY_NODES_FOR_A_LEVEL,
            part -> surveyor.survey(session.position(), part));
    for (Fate fate : survey.urgent()) {
      Point move = fate.moveOf(colour);
      if (fate.stones().size() >= URGENT_STONES
          && move != null
          && session.game().allowsNew(colour, move)) {
        return fate;
      }
    }
    return null;
  }

  /**
   * After a pass, the game may end once the board is shared out and the winner is plain even to a
   * referee who takes no stone off.
   */
  private boolean agreesToEnd(Colour colour, Budget budget) {
    Play last = session.game().last();
    if (last == null || !last.point().isPass() || last.colour() == colour) {
      return false;
    }
    Tally tally =
        Budgets.spend(budget, 0.5, Budget.ANY_NODES, part -> Tally.of(session, surveyor, part));
    double asItStands = Tally.withAllAlive(session).blackLead();
    return tally.isFinished() && Math.signum(tally.blackLead()) == Math.signum(asItStands);
  }
}
