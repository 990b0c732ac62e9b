package org.nakade.tsumego.region;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.go.Region;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.Spheres;
import org.nakade.tsumego.setup.WaysOut;

/** Finds where play can matter to one group, and cuts that out as a frame. */
public final class RegionFinder {
  private static final int EDGE_LINES = 2;
  private static final int EDGE_STEP = 2;
  private static final int OTHER_STEP = 3;

  /** A part of the board that the region cuts off is taken in if it has no more empty points. */
  private static final int POCKET_ROOM = 12;

  /** An attacking chain that is shut in can be captured unless it has more liberties than this. */
  private static final int RACE_LIBERTIES = 6;

  // How near to the group a point must be for the wall's liberties beside it to matter.
  private static final int STEPS_TO_GAP = 2;
  private static final int STEPS_TO_LINK = 4;

  private static final int ROOM_STEPS = 3;
  private static final int STEPS_TO_FRIEND = 5;
  private static final int FRIEND_REACH = 4;

  private final Position position;
  private final BoardSize size;
  private final Group group;
  private final Spheres spheres;
  private final List<Set<Point>> attackingChains;
  private final List<Set<Point>> defendingChains;

  public RegionFinder(Position position, Group group) {
    this.position = position;
    this.size = position.size();
    this.group = group;
    attackingChains = Points.parts(position.stones(group.defender().opponent()), size::neighbours);
    defendingChains = Points.parts(position.stones(group.defender()), size::neighbours);
    WaysOut ways = new WaysOut(position, group.defender());
    Set<Point> outside = new HashSet<>();
    defendingChains.stream()
        .filter(chain -> Collections.disjoint(chain, group.stones()) && ways.standsOutside(chain))
        .forEach(outside::addAll);
    spheres = new Spheres(position, outside);
  }

  /**
   * The group, the empty points within the margin, and the stones that could be captured there. The
   * margin is cut back by up to a step where a region would not hold it. A narrow margin is also
   * cut back if that brings it within the size that is searched fastest.
   */
  public Set<Point> region(Margin margin) {
    Set<Point> full = region(margin, margin.reach);
    Set<Point> fast = margin.isWide() ? full : cutBack(full, margin, Region.NARROW_POINTS);
    return fast.size() <= Region.NARROW_POINTS ? fast : cutBack(full, margin, Region.MAX_POINTS);
  }

  private Set<Point> cutBack(Set<Point> full, Margin margin, int most) {
    Set<Point> region = full;
    for (int cut = 1; cut <= EDGE_STEP && region.size() > most; cut++) {
      region = region(margin, margin.reach - cut);
    }
    return region;
  }

  /** The empty ones of these points, the group, and every chain with no liberty anywhere else. */
  public Set<Point> completed(Set<Point> points) {
    Set<Point> region = new HashSet<>(group.stones());
    points.stream().filter(position::isEmpty).forEach(region::add);
    for (Set<Point> chain : defendingChains) {
      // A region that the user gives may leave a chain no breath.
      if (region.containsAll(chain) && Collections.disjoint(region, position.liberties(chain))) {
        region.addAll(position.liberties(chain));
      }
    }
    Stream.concat(attackingChains.stream(), defendingChains.stream().filter(own -> !isOpen(own)))
        .filter(chain -> region.containsAll(position.liberties(chain)))
        .forEach(region::addAll);
    return region;
  }

  /** The frame within a margin, unless that has more points than a region can hold. */
  public Optional<Frame> frame(Margin margin) {
    return frame(region(margin), margin);
  }

  /** The frame of a region, unless that has more points than a region can hold. */
  public Optional<Frame> frame(Set<Point> region, Margin margin) {
    return frame(region, margin, margin.isWide() ? exits(region) : Set.of());
  }

  /** A wide frame whose every side that faces the open board is an exit, gap or no gap. */
  public Optional<Frame> leaking(Set<Point> points) {
    WaysOut ways = new WaysOut(position, group.defender());
    Set<Point> region = ways.clearOfTheNet(points);
    Set<Point> exits = ways.leaks(region);
    exits.removeIf(exit -> spheres.isOutsideOf(group.defender(), exit));
    exits.addAll(exits(region));
    return frame(region, Margin.WIDE, exits);
  }

  private Optional<Frame> frame(Set<Point> region, Margin margin, Set<Point> exits) {
    if (region.size() > Region.MAX_POINTS) {
      return Optional.empty();
    }
    Set<Point> friends = friends(region);
    Set<Point> deadEnds = new HashSet<>();
    if (margin != Margin.TIGHT) {
      Points.around(size, region).stream().filter(this::leadsNowhere).forEach(deadEnds::add);
      deadEnds.removeAll(friends);
    }
    friends.addAll(exits);
    Region numbered = new Region(size, region, friends, deadEnds);
    return Optional.of(
        Frame.of(position, group.defender(), numbered, group.target()).withExits(exits));
  }

  /** Where the group can run out of a region, other than to its safe friends. */
  public Set<Point> exits(Set<Point> region) {
    Set<Point> exits =
        new HashSet<>(new WaysOut(position, group.defender()).exits(group.stones(), region));
    exits.removeIf(exit -> spheres.isOutsideOf(group.defender(), exit));
    return exits;
  }

  /** A region with more room round some of its exits. */
  public Set<Point> openedAt(Set<Point> exits, Collection<Point> region) {
    Map<Point, Integer> reachLeft = new HashMap<>();
    spread(reachLeft, exits, OTHER_STEP);
    Set<Point> larger = new HashSet<>(region);
    larger.addAll(reachLeft.keySet());
    return larger;
  }

  /**
   * Whether this is a point of the first line with nothing near to link up with. Were it taken for
   * wall, any attacking stone could crawl to safety underneath the defender, however wide the
   * frame.
   */
  private boolean leadsNowhere(Point point) {
    if (size.line(point) != 1 || !position.isEmpty(point)) {
      return false;
    }
    return size.surroundings(point).stream()
        .noneMatch(at -> !position.isEmpty(at) && spheres.isOpen(at));
  }

  /** Makes the first two lines end side by side, and at least {@code run} steps from the group. */
  private void runOutAlongEdges(Set<Point> region, int run) {
    for (int before = 0; region.size() != before; ) {
      before = region.size();
      for (Point point : List.copyOf(region)) {
        for (Point next : size.neighbours(point)) {
          boolean beside = size.line(point) + size.line(next) == 3 && position.isEmpty(point);
          boolean tooNear =
              size.line(point) == 1
                  && size.line(next) == 1
                  // Even beside the wall, a hane needs the liberty that it really has.
                  && Points.distance(next, group.stones()) <= (leadsNowhere(next) ? run : run - 1);
          if (position.isEmpty(next) && (beside || tooNear)) {
            region.add(next);
          }
        }
      }
    }
  }

  /**
   * Adds liberties of the wall. Taken for wall themselves, they would rob a nearby defending stone
   * of a liberty, or spare an attacking one the move that connects it.
   */
  private void addLiberties(Set<Point> region, Set<Point> wall) {
    Set<Point> links = position.liberties(wall);
    Set<Point> near = new HashSet<>();
    for (Point point : region) {
      int steps = links.contains(point) ? STEPS_TO_GAP : STEPS_TO_LINK;
      if (position.isEmpty(point) && Points.distance(point, group.stones()) <= steps) {
        near.add(point);
      }
    }
    links.retainAll(Points.around(size, near));
    region.addAll(links);
  }

  private Set<Point> region(Margin margin, int reach) {
    Map<Point, Integer> reachLeft = new HashMap<>();
    spread(reachLeft, group.stones(), reach);
    Set<Point> room = spheres.roomOf(group.defender(), group.stones());
    // Between two far-off enemy stones, a group's room can run in a thin strip to the far edge.
    room.removeIf(
        point ->
            spheres.isOpen(point)
                || Points.distance(point, group.stones())
                    > (size.line(point) <= EDGE_LINES ? ROOM_STEPS + 2 : ROOM_STEPS));
    spread(reachLeft, room, reach - 1);
    Set<Point> region = new HashSet<>(reachLeft.keySet());
    region.addAll(position.liberties(group.stones()));
    Set<Point> near = Points.around(size, group.stones());
    Set<Point> strong = new HashSet<>();
    for (Set<Point> chain : attackingChains) {
      if (isWeak(chain, near, margin)) {
        spread(
            reachLeft,
            position.liberties(chain),
            isOpen(chain) ? margin.weakReach : reach - EDGE_STEP);
      } else if (facesOutside(chain)) {
        strong.addAll(chain);
      }
    }
    if (margin == Margin.WIDEST) {
      for (WallCuts.Cut cut : WallCuts.of(position, near, attackingChains)) {
        spread(reachLeft, Set.of(cut.point()), reach);
        spread(reachLeft, position.liberties(cut.stones()), OTHER_STEP);
        strong.removeAll(cut.stones());
      }
    }
    spread(reachLeft, friendsWithin(STEPS_TO_FRIEND), FRIEND_REACH - 2 * (margin.reach - reach));
    region.addAll(reachLeft.keySet());
    if (margin != Margin.TIGHT) {
      runOutAlongEdges(region, margin.run);
      addLiberties(region, strong);
    }
    addPockets(region);
    region = completed(region);
    region.removeAll(strong);
    return region;
  }

  /** Whether the defender might gain by attacking a chain; {@code near} borders the group. */
  private boolean isWeak(Set<Point> chain, Set<Point> near, Margin margin) {
    Set<Point> liberties = position.liberties(chain);
    boolean touches = !Collections.disjoint(chain, near);
    if (!touches && Collections.disjoint(liberties, near)) {
      return false;
    }
    if (!isOpen(chain)) {
      return liberties.size() <= RACE_LIBERTIES;
    }
    if (!facesOutside(chain)) {
      return liberties.size() <= margin.weakLiberties + 1;
    }
    boolean onTheEdge = chain.stream().allMatch(stone -> size.line(stone) <= EDGE_LINES);
    return liberties.size() <= margin.weakLiberties - (touches || onTheEdge ? 0 : 1);
  }

  private boolean facesOutside(Set<Point> chain) {
    return isOpen(chain)
        && position.liberties(chain).size() > 2
        && spheres.roomOf(group.defender().opponent(), chain).size() > POCKET_ROOM;
  }

  private boolean isOpen(Set<Point> chain) {
    return spheres.isOpen(chain.iterator().next());
  }

  /** The defender's safe stones near the group. The way to them must be fought over, not given. */
  private Set<Point> friendsWithin(int steps) {
    return position.stones(group.defender()).stream()
        .filter(stone -> spheres.isOpen(stone) && Points.distance(stone, group.stones()) <= steps)
        .collect(Collectors.toSet());
  }

  /** The defender's stones beyond the region, and the points that its safe ones reach first. */
  private Set<Point> friends(Set<Point> region) {
    Colour defender = group.defender();
    return size.points().stream()
        .filter(point -> !region.contains(point))
        .filter(point -> spheres.isOutsideOf(defender, point))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Notes the most reach with which each empty point can be got to. */
  private void spread(Map<Point, Integer> reachLeft, Set<Point> from, int reach) {
    from.forEach(point -> reachLeft.merge(point, reach, Math::max));
    Deque<Point> edge = new ArrayDeque<>(from);
    while (!edge.isEmpty()) {
      Point point = edge.poll();
      for (Point next : size.neighbours(point)) {
        int step = size.line(next) <= EDGE_LINES ? EDGE_STEP : OTHER_STEP;
        int left = reachLeft.getOrDefault(point, 0) - step;
        if (position.isEmpty(next) && left > reachLeft.getOrDefault(next, -1)) {
          reachLeft.put(next, left);
          edge.add(next);
        }
      }
    }
  }

  private void addPockets(Set<Point> region) {
    Set<Point> border = Points.around(size, region);
    List<Point> rest =
        size.points().stream()
            .filter(point -> !region.contains(point))
            .filter(point -> position.isEmpty(point) || !spheres.isOpen(point))
            .toList();
    for (Set<Point> part : Points.parts(rest, size::neighbours)) {
      if (Points.count(part, position::isEmpty) <= POCKET_ROOM
          && !Collections.disjoint(part, border)) {
        region.addAll(part);
      }
    }
  }
}
