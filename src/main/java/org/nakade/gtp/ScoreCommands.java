package org.nakade.gtp;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.survey.Surveyor;

/** The end of a game: its score, and which stones are dead. */
final class ScoreCommands {
  private final Session session;
  private final Surveyor surveyor;
  private @Nullable Tally last;

  ScoreCommands(Session session, Surveyor surveyor) {
    this.session = session;
    this.surveyor = surveyor;
  }

  void addTo(Commands commands) {
    commands.add("final_score", call -> result(tally(call).blackLead()));
    commands.add("estimate_score", this::estimate);
    commands.add("final_status_list", this::statusList);
  }

  /** Kigo takes this apart, and knows only GNU Go's form, whose bounds are White's lead. */
  private String estimate(Call call) throws Refusal {
    double lead = tally(call).blackLead();
    return String.format(
        Locale.ROOT,
        "%s+%.1f (upper bound: %.1f, lower: %3$.1f)",
        lead > 0 ? "B" : "W",
        Math.abs(lead),
        0 - lead);
  }

  private static String result(double blackLead) {
    return blackLead == 0
        ? "0"
        : (blackLead > 0 ? "B+" : "W+") + BoardCommands.decimal(Math.abs(blackLead));
  }

  private String statusList(Call call) throws Refusal {
    return switch (call.word()) {
      case "dead" -> chains(tally(call).dead()::contains);
      case "seki" -> chains(tally(call).seki()::contains);
      case "alive" -> {
        Tally tally = tally(call);
        yield chains(stone -> !tally.dead().contains(stone) && !tally.seki().contains(stone));
      }
      case "dame" -> emptyOf(tally(call).territory(null));
      case "black_territory" -> emptyOf(tally(call).territory(Colour.BLACK));
      case "white_territory" -> emptyOf(tally(call).territory(Colour.WHITE));
      default -> throw new Refusal("invalid status");
    };
  }

  private String emptyOf(List<Point> points) {
    return session.vertices(points.stream().filter(session.position()::isEmpty).toList());
  }

  private String chains(Predicate<Point> wanted) {
    Position position = session.position();
    return position.size().points().stream()
        .filter(point -> !position.isEmpty(point) && wanted.test(point))
        .map(position::chain)
        .distinct()
        .map(session::vertices)
        .collect(joining("\n"));
  }

  /** One count serves all the lists of a position, so that they agree with each other. */
  private Tally tally(Call call) throws Refusal {
    call.end();
    if (last == null
        || !last.position().equals(session.position())
        || last.komi() != session.komi()) {
      last = Tally.of(session, surveyor, call.budget());
    }
    return last;
  }
}
