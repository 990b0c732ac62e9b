package org.nakade.tsumego.setup;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.go.Symmetry;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;

/**
 * A problem with its request, checked, and turned to a standard orientation so that all its
 * reflections get the very same search.
 */
public final class OrientedProblem {
  private final Problem problem;
  private final Request request;
  private final Symmetry turn;
  private final Position start;
  private final Position position;
  private final Colour toPlay;

  /** Those that led from the start to the position, in the standard orientation. */
  private final List<Point> moves;

  public OrientedProblem(Problem problem, Request request) throws BadRequestException {
    this.problem = problem;
    this.request = request;
    checkPoints(problem.position(), request);
    Position after = problem.position();
    Colour mover = problem.toPlay();
    for (Point move : request.after()) {
      Legality legality = after.legality(mover, move);
      if (legality != Legality.LEGAL) {
        throw new BadRequestException(
            mover.word() + " cannot play " + name(after, move) + ": " + legality.reason());
      }
      after = after.play(mover, move);
      mover = mover.opponent();
    }
    turn = standardTurn(problem);
    start = problem.position().turned(turn);
    position = after.turned(turn);
    toPlay = mover;
    moves = request.after().stream().map(turn::apply).toList();
  }

  private OrientedProblem(OrientedProblem before, Point move) {
    problem = before.problem;
    request = before.request;
    turn = before.turn;
    start = before.start;
    position = before.position.play(before.toPlay, move);
    toPlay = before.toPlay.opponent();
    moves = Stream.concat(before.moves.stream(), Stream.of(move)).toList();
  }

  /** The task one move on, which is given as the user sees it. */
  public OrientedProblem after(Point move) {
    return new OrientedProblem(this, turn.apply(move));
  }

  public Point lastMove() {
    return moves.get(moves.size() - 1);
  }

  /** The problem's own position, before any requested moves. */
  public Position start() {
    return start;
  }

  /** The position to solve. */
  public Position position() {
    return position;
  }

  public Colour toPlay() {
    return toPlay;
  }

  public boolean hasMoves() {
    return !moves.isEmpty();
  }

  /** Whether the user named the stones at stake. */
  public boolean hasTarget() {
    return !request.target().isEmpty();
  }

  /** The region that the user asked for; empty if none. */
  public Set<Point> region() {
    return turned(request.region());
  }

  /** The position to solve, as the user sees it. */
  public Position userPosition() {
    return position.turned(turn.inverse());
  }

  /** One of the user's points in the standard orientation. */
  public Point turned(Point point) {
    return turn.apply(point);
  }

  public Point userPoint(Point point) {
    return turn.inverse().apply(point);
  }

  public List<Point> userPoints(Collection<Point> points) {
    return points.stream().map(this::userPoint).toList();
  }

  /** Whether the user or the file says which stones or points the problem is about. */
  public boolean isPointedOut(Group group) {
    return !request.target().isEmpty() || !request.region().isEmpty() || isMarked(group);
  }

  /** The groups that the problem may be about, the likeliest first. */
  List<Group> groups(GroupFinder finder) {
    Set<Point> named = turned(request.target());
    if (!named.isEmpty()) {
      return List.of(finder.around(colourOf(start, named), named));
    }
    Set<Point> region = region();
    List<Group> groups =
        region.isEmpty()
            ? finder.shutIn(problem.toPlay())
            : finder.within(region, problem.toPlay());
    if (request.goal() != null) {
      groups.removeIf(group -> !serves(group, request.goal()));
    }
    // Where a whole group is marked, other fights on the board are other problems.
    groups.stream()
        .filter(group -> turned(problem.marks()).equals(group.stones()))
        .findFirst()
        .ifPresent(marked -> groups.removeIf(group -> !GroupFinder.areInOneFight(group, marked)));
    // A mark may also be on the last move or on a few stones to capture, so it counts for less.
    groups.sort(
        Comparator.comparingInt(
            group ->
                -finder.weight(group)
                    * (isMarked(group) ? 2 : 1)
                    * (serves(group, problem.goal()) ? 4 : 1)));
    return groups;
  }

  /** What is left of a group after the requested moves. */
  public Group afterMoves(Group atStart) {
    Group group = atStart;
    Position now = start;
    Colour mover = problem.toPlay();
    for (Point move : moves) {
      now = now.play(mover, move);
      group = group.after(new Play(mover, move), now);
      mover = mover.opponent();
    }
    return group;
  }

  /** The problem as its file poses it, in the user's orientation. */
  public Problem problem() {
    return problem;
  }

  private boolean serves(Group group, @Nullable Goal goal) {
    return goal == (group.defender() == problem.toPlay() ? Goal.LIVE : Goal.KILL);
  }

  private boolean isMarked(Group group) {
    return turned(problem.marks()).stream().anyMatch(group.stones()::contains);
  }

  private Set<Point> turned(Set<Point> points) {
    return points.stream().map(turn::apply).collect(Collectors.toSet());
  }

  private void checkPoints(Position board, Request asked) throws BadRequestException {
    for (Set<Point> points : List.of(asked.target(), asked.region())) {
      if (!points.stream().allMatch(board.size()::contains)) {
        throw new BadRequestException("a point of the target or region is off the board");
      }
    }
    if (asked.target().isEmpty() || asked.isTactical()) {
      return;
    }
    Colour defender = colourOf(board, asked.target());
    for (Point point : asked.target().stream().sorted().toList()) {
      if (board.at(point) != defender) {
        throw new BadRequestException(
            board.isEmpty(point)
                ? "the target " + name(board, point) + " is not a stone"
                : "the target has stones of both colours");
      }
    }
    if (asked.goal() != null && (asked.goal() == Goal.LIVE) != (defender == problem.toPlay())) {
      throw new BadRequestException(
          "the goal does not fit: "
              + problem.toPlay().word()
              + " plays, and the target is "
              + defender.word()
              + "'s");
    }
  }

  private static Colour colourOf(Position board, Set<Point> stones) {
    return stones.stream().anyMatch(stone -> board.at(stone) == Colour.BLACK)
        ? Colour.BLACK
        : Colour.WHITE;
  }

  private static String name(Position board, Point move) {
    return board.size().contains(move) || move.isPass() ? board.size().vertex(move) : "there";
  }

  /** The turn that puts the stones first in reading order. */
  private static Symmetry standardTurn(Problem problem) {
    List<Point> own = problem.position().stones(problem.toPlay());
    List<Point> other = problem.position().stones(problem.toPlay().opponent());
    return Symmetry.all(problem.position().size()).stream()
        .min(
            Comparator.comparing(turn -> turn.to().width() + spell(own, turn) + spell(other, turn)))
        .orElseThrow();
  }

  private static String spell(List<Point> stones, Symmetry turn) {
    StringBuilder text = new StringBuilder();
    stones.stream().map(turn::apply).sorted().forEach(at -> text.append((char) at.hashCode()));
    return text.toString();
  }
}
