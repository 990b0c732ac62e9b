package org.nakade.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Region;
import org.nakade.go.Symmetry;
import org.nakade.problem.Problem;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Objective;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.region.RegionFinder;
import org.nakade.tsumego.setup.GroupFinder;

/** Makes new positions to practise on, by changing a few stones of given problems. */
final class Mutator implements Material {
  private static final int MOST_CHANGES = 3;
  private static final int NEAR = 2;

  /** Large regions are slow to search, so one is taken only if it is drawn this often in a row. */
  private static final int WIDE_TRIES = 3;

  /** One position in this many is about a single chain. */
  private static final int ONE_CHAIN_IN = 8;

  private static final List<Margin> MARGINS =
      List.of(
          Margin.TIGHT,
          Margin.TIGHT,
          Margin.NORMAL,
          Margin.NORMAL,
          Margin.NORMAL,
          Margin.WIDE,
          Margin.WIDE,
          Margin.WIDEST);

  /** Most positions get few nodes, so that the examples come from many. */
  private static final int[] NODES = {
    3_000, 3_000, 3_000, 10_000, 10_000, 10_000, 10_000, 30_000, 30_000, 100_000
  };

  // One position in this many gets a search as long as a hard problem's.
  private static final int LONG_SEARCH_IN = 500;
  private static final int LONG_SEARCH_NODES = 2_000_000;

  private static final float NODES_ALWAYS_KEPT = 24;

  private final List<RegionFinder> groups;

  /** The network cannot tell rotations apart, so only a mirror image is new to it. */
  Mutator(List<Problem> problems) {
    groups = problems.parallelStream().flatMap(Mutator::groupsIn).toList();
  }

  private static Stream<RegionFinder> groupsIn(Problem problem) {
    return Symmetry.all(problem.position().size()).subList(0, 2).stream()
        .map(problem.position()::turned)
        .flatMap(
            position ->
                new GroupFinder(position)
                    .shutIn(problem.toPlay()).stream()
                        .limit(1)
                        .map(group -> new RegionFinder(position, group)))
        .filter(group -> group.frame(Margin.TIGHT).isPresent());
  }

  @Override
  public boolean isEmpty() {
    return groups.isEmpty();
  }

  @Override
  public Setting draw(RandomGenerator random) {
    return setting(next(random));
  }

  @Override
  public Setting drawAnySize(RandomGenerator random) {
    return setting(varied(any(random), random));
  }

  private static Setting setting(Frame frame) {
    return (network, memoryBytes) -> LifeGame.of(frame, Shortcut.ALL, network, memoryBytes);
  }

  @Override
  public long nodesFor(int round, RandomGenerator random) {
    return random.nextInt(LONG_SEARCH_IN) == 0
        ? LONG_SEARCH_NODES
        : NODES[random.nextInt(NODES.length)];
  }

  @Override
  public float nodesAlwaysKept() {
    return NODES_ALWAYS_KEPT;
  }

  Frame next(RandomGenerator random) {
    Frame frame = any(random);
    for (int tries = 1;
        tries < WIDE_TRIES && frame.region().count() > Region.NARROW_POINTS;
        tries++) {
      frame = any(random);
    }
    return varied(frame, random);
  }

  private static Frame varied(Frame given, RandomGenerator random) {
    Frame frame = given;
    for (int changes = random.nextInt(MOST_CHANGES + 1); changes > 0; changes--) {
      frame = changed(frame, random);
    }
    return random.nextInt(ONE_CHAIN_IN) == 0 ? aboutLargestChain(frame) : frame;
  }

  private Frame any(RandomGenerator random) {
    RegionFinder group = groups.get(random.nextInt(groups.size()));
    return group
        .frame(MARGINS.get(random.nextInt(MARGINS.size())))
        .or(() -> group.frame(Margin.TIGHT))
        .orElseThrow();
  }

  private static Frame aboutLargestChain(Frame frame) {
    List<Set<Point>> chains =
        Points.parts(new TreeSet<>(frame.target()), frame.region().size()::neighbours);
    return frame.withTarget(
        Collections.max(chains, Comparator.comparingInt(Set::size)), Objective.ALL_STONES_LIVE);
  }

  /** Takes a stone away, or puts one near the group, unless that leaves no legal position. */
  private static Frame changed(Frame frame, RandomGenerator random) {
    Set<Point> defenders = new HashSet<>(frame.defenders());
    Set<Point> attackers = new HashSet<>(frame.attackers());
    List<Point> near = new ArrayList<>(frame.region().points());
    near.removeIf(
        point ->
            !defenders.contains(point)
                && !attackers.contains(point)
                && Points.distance(point, frame.target()) > NEAR);
    Point point = near.get(random.nextInt(near.size()));
    if (!defenders.remove(point) && !attackers.remove(point)) {
      (random.nextBoolean() ? defenders : attackers).add(point);
    }
    Set<Point> target = new HashSet<>(frame.target());
    target.retainAll(defenders);
    Frame changed =
        new Frame(
            frame.region(), defenders, attackers, target, null, frame.objective(), frame.exits());
    return !target.isEmpty() && breathes(changed) ? changed : frame;
  }

  private static boolean breathes(Frame frame) {
    BoardSize size = frame.region().size();
    Set<Point> air = new HashSet<>(frame.region().points());
    air.removeAll(frame.defenders());
    air.removeAll(frame.attackers());
    return Stream.of(frame.defenders(), frame.attackers())
        .flatMap(stones -> Points.parts(stones, size::neighbours).stream())
        .noneMatch(chain -> Collections.disjoint(Points.around(size, chain), air));
  }
}
