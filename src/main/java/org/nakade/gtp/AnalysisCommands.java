package org.nakade.gtp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.gtp.uct.Uct;
import org.nakade.search.Budget;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Spot;

/** Shows several moves and how good they are. */
final class AnalysisCommands {
  private static final int PLAYOUTS_AT_ONCE = 200;

  /** The tree grows with each playout, and this keeps it to some tens of megabytes. */
  private static final int MOST_PLAYOUTS = 100_000;

  private static final int PLAYOUTS_FOR_A_HINT = 3_000;
  private static final long WAIT_NANOS = 2_000_000;

  private final Session session;
  private final Player player;

  AnalysisCommands(Session session, Player player) {
    this.session = session;
    this.player = player;
  }

  void addTo(Commands commands) {
    commands.add("lz-analyze", this::analyze);
    commands.add("top_moves_black", call -> topMoves(call, Colour.BLACK));
    commands.add("top_moves_white", call -> topMoves(call, Colour.WHITE));
  }

  private String analyze(Call call) throws Refusal {
    AnalysisRequest request = AnalysisRequest.of(call, session);
    Budget budget = call.untilNextCommand();
    Feed feed = new Feed(session, call.reply(), request.interval());
    return feed.during(
        () -> {
          rate(request.colour(), request.allowed(), MOST_PLAYOUTS, budget, feed::show);
          while (!budget.isSpent()) {
            LockSupport.parkNanos(WAIT_NANOS);
          }
          return "";
        });
  }

  private String topMoves(Call call, Colour colour) throws Refusal {
    call.end();
    List<Candidate> last = new ArrayList<>();
    rate(
        colour,
        move -> true,
        PLAYOUTS_FOR_A_HINT,
        call.budget(),
        latest -> {
          last.clear();
          last.addAll(latest);
        });
    return last.stream()
        .filter(move -> !move.move().isPass() && move.chance() >= last.get(0).chance() / 2)
        .limit(10)
        .map(
            move ->
                String.format(
                    Locale.ROOT, "%s %.2f", session.vertex(move.move()), 100 * move.chance()))
        .collect(joining(" "));
  }

  private void rate(
      Colour colour,
      Predicate<Point> allowed,
      int playouts,
      Budget budget,
      Consumer<List<Candidate>> listener) {
    if (budget.isSpent()) {
      return;
    }
    Spot fight = player.fight(colour, budget);
    if (fight != null && fight.candidates().stream().anyMatch(allowed)) {
      fight.candidates().stream()
          .filter(allowed)
          .limit(1)
          .forEach(move -> listener.accept(List.of(Candidate.guess(move))));
      new Ratings(fight)
          .prove(
              allowed,
              budget,
              proved -> listener.accept(Candidate.ofProofs(proved, Role.at(fight))));
      return;
    }
    Uct uct = player.uct(colour, allowed);
    for (int done = 0; done < playouts && !budget.isSpent(); done += PLAYOUTS_AT_ONCE) {
      uct.run(PLAYOUTS_AT_ONCE, budget);
      listener.accept(Candidate.ofPlayouts(uct));
    }
  }
}
