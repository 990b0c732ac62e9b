package org.nakade.gtp.commands;

import static java.util.stream.Collectors.joining;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.gtp.player.EngineState;
import org.nakade.gtp.protocol.CommandFailure;
import org.nakade.gtp.protocol.CommandTable;
import org.nakade.gtp.protocol.RunningCommand;
import org.nakade.gtp.uct.Ownership;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.survey.Snapbacks;
import org.nakade.survey.SurveyedGroup;
import org.nakade.survey.Surveyor;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupFinder;

/** GNU Go's life-and-death commands, with its result codes. */
public final class OwlCommands {
  private static final String FAILS = "0";
  private static final String SUCCEEDS = "1";

  /** What is left of the budget after a search pays for a guess. */
  private static final double SEARCH_SHARE = 0.95;

  private final EngineState state;
  private final Solver solver;
  private final Surveyor surveyor;

  public OwlCommands(EngineState state, Solver solver, Surveyor surveyor) {
    this.state = state;
    this.solver = solver;
    this.surveyor = surveyor;
  }

  public void addTo(CommandTable commands) {
    commands.add("owl_attack", call -> bestMove(call, false));
    commands.add("owl_defend", call -> bestMove(call, true));
    commands.add("owl_does_attack", call -> tryMove(call, false));
    commands.add("owl_does_defend", call -> tryMove(call, true));
    commands.add("dragon_status", this::dragonStatus);
  }

  private String bestMove(RunningCommand call, boolean defends) throws CommandFailure {
    Point stone = call.lastStone(state.position());
    Group group = new GroupFinder(state.position()).groupAt(stone);
    Role role = role(group, defends);
    Solution solution = solve(state.position(), group, role.colour(), call.budget());
    if (solution == null) {
      return defends ? "1 PASS" : FAILS;
    }
    Point move = Point.PASS;
    if (solution.verdict() instanceof Solution.Proved proved && solution.hasMove()) {
      move = proved.moves().get(0);
    } else if (solution.verdict() instanceof Solution.Unknown unknown && unknown.guess() != null) {
      move = unknown.guess();
    }
    if (!defends && Snapbacks.walksInto(state.position(), new Play(role.colour(), move))) {
      move = surveyor.fateAt(state.position(), stone, call.budget()).moveOf(role.colour());
      if (move == null) {
        return FAILS;
      }
    }
    String code = code(solution, role, group, move, call.budget());
    return code.equals(FAILS) ? code : code + " " + state.vertex(move);
  }

  private String tryMove(RunningCommand call, boolean defends) throws CommandFailure {
    Point move = call.point();
    Group group = new GroupFinder(state.position()).groupAt(call.lastStone(state.position()));
    Role role = role(group, defends);
    Play play = new Play(role.colour(), move);
    Position after = state.game().play(play).position();
    Group left = group.after(play, after);
    if (left.target().isEmpty()) {
      return defends || Snapbacks.walksInto(state.position(), play) ? FAILS : SUCCEEDS;
    }
    Solution solution = solve(after, left, role.colour().opponent(), call.budget());
    if (solution == null) {
      return defends ? SUCCEEDS : FAILS;
    }
    return code(solution, role, left, Point.PASS, call.budget());
  }

  private static Role role(Group group, boolean defends) {
    return new Role(defends ? group.defender() : group.defender().opponent(), defends);
  }

  /** Null for a group with room to run. */
  private @Nullable Solution solve(Position position, Group group, Colour first, Budget budget) {
    if (!new GroupFinder(position).isInDanger(group)) {
      return null;
    }
    return Budgets.spend(
        budget,
        SEARCH_SHARE,
        Budget.ANY_NODES,
        part -> solver.openGroup(position, group.target(), first, part).solution());
  }

  /** The codes cannot say "unknown", so without a proof a guess decides, or else playouts do. */
  private static String code(
      Solution solution, Role role, Group group, Point guess, Budget budget) {
    if (solution.verdict() instanceof Solution.Proved proved) {
      return String.valueOf(ResultCode.of(proved, role).code());
    }
    if (solution.verdict() instanceof Solution.Unknown unknown && unknown.outlook() != null) {
      return role.fails(unknown.outlook().outcome()) ? FAILS : SUCCEEDS;
    }
    Colour mover = solution.toPlay();
    Ownership ownership =
        new Ownership(
            solution.position().play(mover, guess),
            guess.isPass() ? mover : mover.opponent(),
            budget);
    boolean lives =
        group.target().stream().anyMatch(stone -> ownership.of(group.defender(), stone) > 0);
    return lives == role.defends() ? SUCCEEDS : FAILS;
  }

  private String dragonStatus(RunningCommand call) throws CommandFailure {
    Position position = state.position();
    if (call.hasMore()) {
      return status(surveyor.fateAt(position, call.lastStone(position), call.budget()));
    }
    return surveyor.survey(position, call.budget()).fates().stream()
        .map(fate -> state.vertex(fate.stones().get(0)) + ": " + status(fate))
        .collect(joining("\n"));
  }

  private String status(SurveyedGroup fate) {
    return switch (fate.status()) {
      case ALIVE, SEKI, OPEN -> "alive";
      case DEAD -> "dead";
      case UNKNOWN -> "unknown";
      case UNSETTLED ->
          "critical " + move(fate, fate.colour().opponent()) + " " + move(fate, fate.colour());
    };
  }

  private String move(SurveyedGroup fate, Colour side) {
    return state.vertex(Objects.requireNonNullElse(fate.moveOf(side), Point.PASS));
  }
}
