package org.nakade.tsumego.region;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.game.Frame;

/** Finds where play can matter to one group, and cuts that out as a frame. */
public final class RegionFinder {
  private static final int EDGE_STEP = 2;
  private static final int OTHER_STEP = 3;

  /** A part of the board that the region cuts off is taken in if it has no more empty points. */
  private static final int POCKET_ROOM = 12;

  private final Position position;
  private final BoardSize size;
  private final Group group;
  private final Colour attacker;
  private final Spheres spheres;
  private final List<Set<Point>> attackingChains;

  public RegionFinder(Position position, Group group) {
    this.position = position;
    this.size = position.size();
    this.group = group;
    this.attacker = group.defender().opponent();
    this.spheres = new Spheres(position);
    this.attackingChains = Points.parts(position.stones(attacker), size::neighbours);
  }

  /** The group, the empty points within the margin, and the stones that could be captured there. */
  public Set<Point> region(Margin margin) {
    for (reach = margin.reach; ; reach--) { Set<Point> r = region0(margin); if (r.size() <= Grid.MAX_POINTS || reach <= 2) return r; }
  }
  int reach;
  Set<Point> region0(Margin margin) {
    Map<Point, Integer> costs = new HashMap<>();
    spread(costs, group.stones(), 0, margin);
    Set<Point> room = spheres.roomOf(group.defender(), group.stones());
    room.removeIf(spheres::isOpen);
    spread(costs, room, ROOM_COST, margin);
    Set<Point> region = new HashSet<>(costs.keySet());
    region.addAll(Points.around(size, group.stones()).stream().filter(position::isEmpty).toList());
    addPockets(region);
    Set<Point> nearby = Set.copyOf(region);
    Set<Point> strong = new HashSet<>();
    for (Set<Point> chain : attackingChains) {
      if (isWeak(chain, nearby, margin)) {
        spread(costs, position.liberties(chain), reach - WEAK_REACH, margin);
      } else if (spheres.isOpen(chain.iterator().next()) && position.liberties(chain).size() > margin.weakLiberties && FIX) {
        strong.addAll(chain);
      }
    }
    region.addAll(costs.keySet());
    addPockets(region);
    region = completed(region);
    region.removeAll(strong);
    return region;
  }

  private static final int ROOM_COST = Integer.getInteger("roomcost", 1);
  private static final int WEAK_REACH = Integer.getInteger("weakreach", 2); static final boolean FIX = !Boolean.getBoolean("nofix");

  /** These points with the group, and with the chains that have no liberty anywhere else. */
  public Set<Point> completed(Set<Point> points) {
    Set<Point> region = new HashSet<>(group.stones());
    points.stream().filter(position::isEmpty).forEach(region::add);
    for (Colour colour : List.of(group.defender(), attacker)) {
      for (Set<Point> chain : Points.parts(position.stones(colour), size::neighbours)) {
        if (region.containsAll(position.liberties(chain))) {
          region.addAll(chain);
        }
      }
    }
    return region;
  }

  /** The frame of a region, unless that has more points than a grid can hold. */
  public Optional<Frame> frame(Set<Point> region) {
    if (region.size() > Grid.MAX_POINTS) {
      return Optional.empty();
    }
    return Optional.of(Frame.of(position, group.defender(), region, group.target(), friends(region)));
  }

  /** The defender's safe stones beyond the region, and the points that they plainly command. */
  private Set<Point> friends(Set<Point> region) {
    return size.points().stream()
        .filter(point -> !region.contains(point) && spheres.isOpen(point))
        .filter(point -> spheres.lead(group.defender(), point) >= FRIEND_LEAD)
        .collect(Collectors.toSet());
  }

  private static final int FRIEND_LEAD = Integer.getInteger("lead", 2);

  private boolean isWeak(Set<Point> chain, Set<Point> region, Margin margin) {
    Set<Point> liberties = position.liberties(chain);
    int outside = Points.count(liberties, point -> !region.contains(point));
    boolean touches = !Collections.disjoint(Points.around(size, chain), group.stones());
    return touches
        ? liberties.size() <= margin.weakLiberties + (outside <= 1 ? 1 : 0)
        : outside < liberties.size() && liberties.size() <= margin.weakLiberties;
  }

  /** Notes the least cost of reaching each empty point within the margin. */
  private void spread(Map<Point, Integer> costs, Set<Point> from, int cost, Margin margin) {
    from.forEach(point -> costs.merge(point, cost, Math::min));
    Deque<Point> edge = new ArrayDeque<>(from);
    while (!edge.isEmpty()) {
      Point point = edge.poll();
      for (Point next : size.neighbours(point)) {
        int total = costs.getOrDefault(point, cost) + (size.line(next) <= EDGE_LINES ? EDGE_STEP : OTHER_STEP);
        if (position.isEmpty(next) && total < costs.getOrDefault(next, reach + 1)) {
          costs.put(next, total);
          edge.add(next);
        }
      }
    }
  }

  private static final int EDGE_LINES = Integer.getInteger("lines", 2);

  private void addPockets(Set<Point> region) {
    Set<Point> border = Points.around(size, region);
    List<Point> rest = size.points().stream().filter(point -> !region.contains(point)).toList();
    for (Set<Point> part : Points.parts(rest, size::neighbours)) {
      int room = Points.count(part, position::isEmpty);
      if (room <= POCKET_ROOM
          && !Collections.disjoint(part, border)
          && Points.count(part, point -> spheres.isOpen(point) && !position.isEmpty(point)) == 0) {
        region.addAll(part);
      }
    }
  }
}
