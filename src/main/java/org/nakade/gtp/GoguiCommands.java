package org.nakade.gtp;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.survey.Fate;
import org.nakade.survey.Status;
import org.nakade.survey.Surveyor;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.Spot;
import org.nakade.tsumego.region.GroupFinder;

/** GoGui's analyze menu, whose replies are drawing instructions. */
final class GoguiCommands {
  private static final String MENU =
      """
      gfx/Solve Group/nakade-solve %p %m
      gfx/Status of Every Move/nakade-moves %m
      gfx/Show Region/nakade-region %m
      gfx/Survey Board/nakade-survey
      pstring/Dragon Status/dragon_status %p
      string/Final Score/final_score
      """;

  private final Session session;
  private final Focus focus;
  private final Surveyor surveyor;

  GoguiCommands(Session session, Focus focus, Surveyor surveyor) {
    this.session = session;
    this.focus = focus;
    this.surveyor = surveyor;
  }

  void addTo(Commands commands) {
    commands.addQuery("gogui-analyze_commands", () -> MENU);
    // Being listed is what tells GoGui to send "# interrupt".
    commands.addQuery("gogui-interrupt", () -> "");
    commands.add("nakade-solve", this::solve);
    commands.add("nakade-moves", this::moves);
    commands.add("nakade-region", this::region);
    commands.add("nakade-survey", this::survey);
  }

  private String solve(Call call) throws Refusal {
    Point stone = call.stone(session.position());
    Colour colour = toPlay(call);
    GroupFinder finder = new GroupFinder(session.position());
    if (!finder.isInDanger(finder.groupAt(stone))) {
      return "TEXT This group has room to run.";
    }
    Solution solution = focus.choose(stone, colour, call.budget()).solution();
    Solution.Stake stake = solution.stake();
    if (stake == null || !(solution.verdict() instanceof Solution.Proved proved)) {
      return "TEXT Unknown. " + ((Solution.Unknown) solution.verdict()).message();
    }
    String line =
        Play.alternating(colour, proved.line()).stream()
            .map(play -> play.colour().letter() + " " + session.vertex(play.point()))
            .collect(joining(" "));
    String start =
        solution.hasMove()
            ? "After " + colour.word() + " " + session.vertex(proved.moves().get(0))
            : "With no move needed,";
    return draw("TRIANGLE", stake.target())
        + (line.isEmpty() ? "" : "VAR " + line + "\n")
        + "TEXT "
        + start
        + " "
        + proved.outcome().fateOf(stake.defender())
        + ".";
  }

  private String moves(Call call) throws Refusal {
    Spot spot = spot(call);
    Role role = Role.at(spot);
    List<Ratings.Rating> ratings =
        new Ratings(spot).prove(move -> true, call.budget(), soFar -> {});
    StringBuilder text = new StringBuilder();
    for (Ratings.Rating rating : ratings) {
      Outcome outcome = rating.outcome();
      String vertex = session.vertex(rating.line().get(0));
      text.append("COLOR ")
          .append(role.fails(outcome) ? "red" : outcome == Outcome.KO ? "yellow" : "green")
          .append(' ')
          .append(vertex);
      text.append("\nLABEL ").append(vertex).append(' ').append(word(outcome)).append('\n');
    }
    return text
        + "TEXT "
        + spot.defender().word()
        + "'s fate after each move; "
        + ratings.size()
        + " of "
        + spot.candidates().size()
        + " proved.";
  }

  private String region(Call call) throws Refusal {
    Solution.Stake stake = Objects.requireNonNull(spot(call).stake());
    return draw("COLOR cyan", stake.region())
        + draw("TRIANGLE", stake.target())
        + "TEXT Play is considered on "
        + stake.region().size()
        + " points.";
  }

  private String survey(Call call) throws Refusal {
    call.end();
    StringBuilder text = new StringBuilder();
    for (Fate fate : surveyor.survey(session.position(), call.budget()).fates()) {
      String colour =
          switch (fate.status()) {
            case ALIVE -> "green";
            case DEAD -> "red";
            case SEKI -> "cyan";
            case UNSETTLED -> "yellow";
            case UNKNOWN -> "gray";
            case OPEN -> "";
          };
      text.append(colour.isEmpty() ? "" : draw("COLOR " + colour, fate.stones()));
      if (fate.status() == Status.UNSETTLED) {
        text.append(
            draw("MARK", Stream.ofNullable(fate.moveOf(fate.colour().opponent())).toList()));
        text.append(draw("CIRCLE", Stream.ofNullable(fate.moveOf(fate.colour())).toList()));
      }
    }
    return text
        + "TEXT Green alive, red dead, cyan seki, gray unknown, yellow unsettled: a cross kills, a circle saves.";
  }

  private Spot spot(Call call) throws Refusal {
    Spot spot = focus.spot(toPlay(call), call.budget());
    if (spot == null || spot.stake() == null) {
      throw new Refusal("no problem found; choose a group with Solve Group");
    }
    return spot;
  }

  private Colour toPlay(Call call) throws Refusal {
    Colour colour = call.hasMore() ? call.colour() : session.game().toPlay();
    call.end();
    return colour;
  }

  private String draw(String instruction, List<Point> points) {
    return points.isEmpty() ? "" : instruction + " " + session.vertices(points) + "\n";
  }

  private static String word(Outcome outcome) {
    return outcome.name().toLowerCase(Locale.ROOT);
  }
}
