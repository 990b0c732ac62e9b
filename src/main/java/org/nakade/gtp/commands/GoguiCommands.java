package org.nakade.gtp.commands;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.gtp.player.BoardProblem;
import org.nakade.gtp.player.EngineState;
import org.nakade.gtp.protocol.CommandFailure;
import org.nakade.gtp.protocol.CommandTable;
import org.nakade.gtp.protocol.RunningCommand;
import org.nakade.rating.MoveRatings;
import org.nakade.survey.Status;
import org.nakade.survey.SurveyedGroup;
import org.nakade.survey.Surveyor;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.GroupFinder;

/** GoGui's analyze menu, whose replies are drawing instructions. */
public final class GoguiCommands {
  private static final String MENU =
      """
      gfx/Solve Group/nakade-solve %p %m
      gfx/Status of Every Move/nakade-moves %m
      gfx/Show Region/nakade-region %m
      gfx/Survey Board/nakade-survey
      pstring/Dragon Status/dragon_status %p
      string/Final Score/final_score
      """;

  private final EngineState state;
  private final BoardProblem boardProblem;
  private final Surveyor surveyor;

  public GoguiCommands(EngineState state, BoardProblem boardProblem, Surveyor surveyor) {
    this.state = state;
    this.boardProblem = boardProblem;
    this.surveyor = surveyor;
  }

  public void addTo(CommandTable commands) {
    commands.addQuery("gogui-analyze_commands", () -> MENU);
    // Being listed is what tells GoGui to send "# interrupt".
    commands.addQuery("gogui-interrupt", () -> "");
    commands.add("nakade-solve", this::solve);
    commands.add("nakade-moves", this::moves);
    commands.add("nakade-region", this::region);
    commands.add("nakade-survey", this::survey);
  }

  private String solve(RunningCommand call) throws CommandFailure {
    Point stone = call.stone(state.position());
    Colour colour = toPlay(call);
    GroupFinder finder = new GroupFinder(state.position());
    if (!finder.isInDanger(finder.groupAt(stone))) {
      return "TEXT This group has room to run.";
    }
    Solution solution = boardProblem.choose(stone, colour, call.budget()).solution();
    Solution.Stake stake = solution.stake();
    if (stake == null || !(solution.verdict() instanceof Solution.Proved proved)) {
      return "TEXT Unknown. " + ((Solution.Unknown) solution.verdict()).message();
    }
    String line =
        Play.alternating(colour, proved.line()).stream()
            .map(play -> play.colour().letter() + " " + state.vertex(play.point()))
            .collect(joining(" "));
    String start =
        solution.hasMove()
            ? "After " + colour.word() + " " + state.vertex(proved.moves().get(0))
            : "With no move needed,";
    return draw("TRIANGLE", stake.target())
        + (line.isEmpty() ? "" : "VAR " + line + "\n")
        + "TEXT "
        + start
        + " "
        + stake.clause(proved.outcome())
        + ".";
  }

  private String moves(RunningCommand call) throws CommandFailure {
    FightPosition fight = fight(call);
    Role role = Role.at(fight);
    List<MoveRatings.Rating> ratings =
        new MoveRatings(fight).prove(move -> true, call.budget(), soFar -> {});
    StringBuilder text = new StringBuilder();
    for (MoveRatings.Rating rating : ratings) {
      String colour =
          rating.matches(ratings.get(0), role)
              ? "green"
              : role.fails(rating.outcome()) ? "red" : "yellow";
      text.append(draw("COLOR " + colour, List.of(rating.move())))
          .append("LABEL %s %s\n".formatted(state.vertex(rating.move()), word(rating.outcome())));
    }
    return text
        + "TEXT "
        + fight.defender().word()
        + "'s fate after each move; "
        + ratings.size()
        + " of "
        + fight.candidates().size()
        + " proved. Green moves are the best of those, and red ones fail.";
  }

  private String region(RunningCommand call) throws CommandFailure {
    Solution.Stake stake = Objects.requireNonNull(fight(call).stake());
    return draw("COLOR cyan", stake.region())
        + draw("TRIANGLE", stake.target())
        + "TEXT Play is considered on "
        + stake.region().size()
        + " points.";
  }

  private String survey(RunningCommand call) throws CommandFailure {
    call.end();
    StringBuilder text = new StringBuilder();
    for (SurveyedGroup fate : surveyor.survey(state.position(), call.budget()).fates()) {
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

  private FightPosition fight(RunningCommand call) throws CommandFailure {
    FightPosition fight = boardProblem.fight(toPlay(call), call.budget());
    if (fight == null || fight.stake() == null) {
      throw new CommandFailure("no problem found; choose a group with Solve Group");
    }
    return fight;
  }

  private Colour toPlay(RunningCommand call) throws CommandFailure {
    Colour colour = call.hasMore() ? call.colour() : state.game().toPlay();
    call.end();
    return colour;
  }

  private String draw(String instruction, List<Point> points) {
    return points.isEmpty() ? "" : instruction + " " + state.vertices(points) + "\n";
  }

  private static String word(Fate outcome) {
    return outcome.name().toLowerCase(Locale.ROOT);
  }
}
