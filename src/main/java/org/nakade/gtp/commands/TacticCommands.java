package org.nakade.gtp.commands;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.gtp.player.EngineState;
import org.nakade.gtp.protocol.CommandFailure;
import org.nakade.gtp.protocol.CommandTable;
import org.nakade.gtp.protocol.RunningCommand;
import org.nakade.problem.Goal;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.ConfirmedOutcome;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupFinder;
import org.nakade.tsumego.tactics.Tactic;

/** GNU Go's commands for captures, links and races, with its result codes. */
public final class TacticCommands {
  private static final double READING_SHARE = 0.75;

  /** A race of two chains gets this share, before the two groups are read for life and death. */
  private static final double RACE_SHARE = 0.4;

  private static final double GROUP_SHARE = 0.5;
  private static final int NODES_FOR_A_PLAINER_MOVE = 20_000;

  /** What the first player of a race gets for its own group, and against the other. */
  private record Race(ResultCode defence, ResultCode attack) {}

  private final EngineState state;
  private final Solver solver;

  public TacticCommands(EngineState state, Solver solver) {
    this.state = state;
    this.solver = solver;
  }

  public void addTo(CommandTable commands) {
    commands.add(
        "attack", call -> reply(Goal.CAPTURE, List.of(call.lastStone(state.position())), call));
    commands.add(
        "defend", call -> reply(Goal.SAVE, List.of(call.lastStone(state.position())), call));
    commands.add("connect", call -> link(Goal.CONNECT, call));
    commands.add("disconnect", call -> link(Goal.CUT, call));
    commands.add("analyze_semeai", this::analyzeSemeai);
  }

  private String link(Goal goal, RunningCommand call) throws CommandFailure {
    Position position = state.position();
    List<Point> ends = List.of(call.stone(position), call.lastStone(position));
    if (position.at(ends.get(0)) != position.at(ends.get(1))) {
      throw new CommandFailure("vertices must have same color");
    } else if (position.chain(ends.get(0)).contains(ends.get(1))) {
      return goal == Goal.CONNECT ? "1 PASS" : "0";
    }
    return reply(goal, ends, call);
  }

  private String reply(Goal goal, List<Point> stones, RunningCommand call) throws CommandFailure {
    Budget budget = call.budget();
    FightPosition fight = open(goal, stones);
    ConfirmedOutcome read = read(fight, READING_SHARE, budget);
    if (read != null
        && read.outcome() == Role.at(fight).best()
        && read.move() != null
        && read.fight().margin() != Margin.TIGHT) {
      return new ResultCode(ResultCode.SUCCEEDS, Objects.requireNonNull(read.move())).reply(state);
    }
    boolean isHasty = read == null || (read.fight().margin() == Margin.TIGHT && !read.isTrusted());
    Question.Aim aim = goal == Goal.CONNECT ? Question.Aim.LIFE : Question.Aim.CAPTURE;
    FightPosition last = read == null || isHasty ? fight.reframed(Margin.NORMAL) : read.fight();
    return ResultCode.of(last, aim, budget).reply(state);
  }

  /** The codes for saving the first group and for killing the second, and the move. */
  private String analyzeSemeai(RunningCommand call) throws CommandFailure {
    Position position = state.position();
    GroupFinder finder = new GroupFinder(position);
    List<Point> stones = List.of(call.stone(position), call.lastStone(position));
    Group own = finder.groupAt(stones.get(0));
    Group rival = finder.groupAt(stones.get(1));
    if (own.defender() == rival.defender()) {
      throw new CommandFailure("vertices must have different colors");
    }
    Race race =
        race(
            own,
            rival,
            List.of(racer(own, stones.get(0)), racer(rival, stones.get(1))),
            call.budget());
    Point move = race.attack.fails() ? race.defence.move() : race.attack.move();
    return race.defence.code() + " " + race.attack.code() + " " + state.vertex(move);
  }

  /** A stone or two stand for the largest chain of their group, unless that has room to run. */
  private Point racer(Group group, Point stone) {
    Position position = state.position();
    Point largest = group.largestChain(position).first();
    return position.chain(stone).size() > 2 || new GroupFinder(position).hasRoom(largest)
        ? stone
        : largest;
  }

  private Race race(Group own, Group rival, List<Point> chains, Budget budget)
      throws CommandFailure {
    Position position = state.position();
    Set<Point> prey = position.chain(chains.get(1));
    FightPosition fight = open(Goal.RACE, chains).reframed(Margin.NORMAL);
    Point host = Tactic.race(position, chains.get(0), chains.get(1)).host(position);
    ConfirmedOutcome read = host == null ? read(fight, RACE_SHARE, budget) : null;
    if (read == null || read.outcome() == Fate.SEKI) {
      Group hosting = chains.get(0).equals(host) ? own : rival;
      for (Group group : host == null ? List.of(rival, own) : List.of(hosting)) {
        Race byLife = byLifeOf(group, own.defender(), host != null, budget);
        if (byLife != null) {
          return byLife;
        }
      }
    }
    FightPosition last = read == null ? fight : read.fight();
    ResultCode attack =
        Budgets.spend(
            budget,
            GROUP_SHARE,
            Budget.ANY_NODES,
            part -> ResultCode.of(last, Question.Aim.LIFE, part));
    if (attack.code() != ResultCode.SUCCEEDS) {
      return new Race(ResultCode.of(last, Question.Aim.CAPTURE, budget), attack);
    }
    ResultCode plain =
        read == null
            ? attack
            : fromOutside(last, prey, position.chain(chains.get(0)), attack, budget);
    return new Race(plain, plain);
  }

  /** Of the moves that win a race, a player expects the one that fills an outside liberty. */
  private static ResultCode fromOutside(
      FightPosition fight, Set<Point> prey, Set<Point> own, ResultCode proved, Budget budget) {
    Set<Point> outside = fight.position().liberties(prey);
    outside.removeAll(fight.position().liberties(own));
    Budget part = budget.part(GROUP_SHARE, NODES_FOR_A_PLAINER_MOVE);
    return fight.candidates().stream()
        .filter(move -> !outside.contains(proved.move()) && outside.contains(move))
        .filter(
            move -> Boolean.TRUE.equals(fight.after(move).gets(fight.toPlay(), Fate.ALIVE, part)))
        .findFirst()
        .map(move -> new ResultCode(ResultCode.SUCCEEDS, move))
        .orElse(proved);
  }

  /** Null unless one group's fate is proved, and decides the other's. */
  private @Nullable Race byLifeOf(Group group, Colour mover, boolean isHost, Budget budget) {
    Solution solution =
        Budgets.spend(
            budget,
            GROUP_SHARE,
            Budget.ANY_NODES,
            part -> solver.openGroup(state.position(), group.stones(), mover, part).solution());
    if (!(solution.verdict() instanceof Solution.Proved proved)
        || (proved.outcome() == Fate.ALIVE && !isHost)) {
      return null;
    }
    ResultCode code = ResultCode.of(proved, new Role(mover, mover == group.defender()));
    Point move = solution.hasMove() ? proved.moves().get(0) : Point.PASS;
    return proved.outcome() == Fate.SEKI
        ? new Race(new ResultCode(ResultCode.SUCCEEDS, move), ResultCode.FAILURE)
        : new Race(code, code);
  }

  /** Only the side whose turn it is can be barred from a ko. */
  private FightPosition open(Goal goal, List<Point> stones) throws CommandFailure {
    Position position = state.position();
    Colour owner = Objects.requireNonNull(position.at(stones.get(0)));
    Colour mover = goal.defends() ? owner : owner.opponent();
    Position start = state.game().toPlay() == mover ? position : position.play(mover, Point.PASS);
    solver.forget();
    try {
      return solver.openTactic(start, goal, stones, mover);
    } catch (BadRequestException refusal) {
      throw new CommandFailure(String.valueOf(refusal.getMessage()));
    }
  }

  private static @Nullable ConfirmedOutcome read(FightPosition fight, double share, Budget budget) {
    return Budgets.<@Nullable ConfirmedOutcome>spend(
        budget, share, Budget.ANY_NODES, part -> fight.confirm(Scrutiny.WIDE, part));
  }
}
