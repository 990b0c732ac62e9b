package org.nakade.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.tactics.Patience;
import org.nakade.tsumego.tactics.Tactic;
import org.nakade.tsumego.tactics.TacticGame;
import org.nakade.tsumego.tactics.WeakPoints;
import org.nakade.tsumego.tactics.ZoneStore;

/** Makes captures, links and races to practise on, from the weak points of changed problems. */
final class TacticMaker implements Material {
  private static final int MOST_CHANGES = 3;
  private static final int NEAR = 3;
  private static final int FIRST_NODES = 30;
  private static final int[] NODES = {200, 500, 500, 1_000, 1_000, 3_000, 3_000, 10_000};

  /** A position with this many weak chains is drawn twice as often, and a whole game more still. */
  private static final int MANY_CHAINS = 12;

  /** As often as each is drawn. */
  private static final List<Function<WeakPoints, List<Tactic>>> KINDS =
      List.of(
          WeakPoints::captures,
          WeakPoints::captures,
          WeakPoints::captures,
          WeakPoints::captures,
          WeakPoints::doubleAttacks,
          WeakPoints::races,
          WeakPoints::races,
          WeakPoints::races,
          WeakPoints::links,
          WeakPoints::links,
          WeakPoints::links);

  private static final int[] STEPS_OF_PATIENCE = {0, 1, 1, 1, 1, 2, 2, 2, 2, 3};

  private final List<Position> positions = new ArrayList<>();

  TacticMaker(List<Problem> problems) {
    for (Problem problem : problems) {
      Position position = problem.position();
      int chains = new WeakPoints(position).captures().size();
      int turns = chains == 0 ? 0 : 1 + chains * chains / (MANY_CHAINS * MANY_CHAINS);
      positions.addAll(Collections.nCopies(turns, position));
    }
  }

  @Override
  public boolean isEmpty() {
    return positions.isEmpty();
  }

  @Override
  public Setting draw(RandomGenerator random) {
    Position position;
    List<Tactic> tactics;
    do {
      position = any(positions, random);
      tactics = any(KINDS, random).apply(new WeakPoints(position));
    } while (tactics.isEmpty());
    Tactic tactic = any(tactics, random);
    for (int changes = random.nextInt(MOST_CHANGES + 1); changes > 0; changes--) {
      position = changed(position, tactic, random);
    }
    Position start = position;
    Patience patience =
        Patience.STEPS.get(STEPS_OF_PATIENCE[random.nextInt(STEPS_OF_PATIENCE.length)]);
    return (network, memoryBytes) ->
        new TacticGame(start, tactic, patience, Shortcut.ALL, network, new ZoneStore(memoryBytes));
  }

  /** On an open board an untaught network never gets to an end, so it starts with easy fights. */
  @Override
  public long nodesFor(int round, RandomGenerator random) {
    return Math.min(NODES[random.nextInt(NODES.length)], (long) FIRST_NODES * round * round);
  }

  @Override
  public float nodesAlwaysKept() {
    return 1;
  }

  /** Takes a stone away or plays one near the fight, unless that costs a stone at stake. */
  private static Position changed(Position position, Tactic tactic, RandomGenerator random) {
    Point point =
        any(tactic.stones(), random)
            .plus(random.nextInt(-NEAR, NEAR + 1), random.nextInt(-NEAR, NEAR + 1));
    if (!position.size().contains(point)) {
      return position;
    }
    Position changed =
        position.isEmpty(point)
            ? position.play(random.nextBoolean() ? Colour.BLACK : Colour.WHITE, point)
            : position.without(List.of(point));
    return tactic.stones().stream().anyMatch(changed::isEmpty)
        ? position
        : changed.without(List.of());
  }

  private static <T> T any(List<T> choices, RandomGenerator random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
