package org.nakade.tsumego.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.search.Search;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Stones;

/** Puts questions about the positions of one frame to a search. They all share its table. */
public final class FrameProver extends GameProver {
  private final Frame frame;
  private final LifeGame game;
  private final List<Step> played = new ArrayList<>();
  private boolean isElsewhere;

  /** A move from which the frame is studied on. */
  public record Step(int move, boolean byDefender) {}

  FrameProver(Frame frame, LifeGame game, Search search) {
    super(game, search);
    this.frame = frame;
    this.game = game;
  }

  public Frame frame() {
    return frame;
  }

  @Override
  public LifeGame game() {
    return game;
  }

  /** Makes the position after these moves the present one. */
  void goTo(List<Step> steps) {
    if (isElsewhere) {
      game.setUp(null);
      played.clear();
      isElsewhere = false;
    }
    while (played.size() > steps.size() || !played.equals(steps.subList(0, played.size()))) {
      played.remove(played.size() - 1);
      game.undo();
    }
    for (Step step : steps.subList(played.size(), steps.size())) {
      game.ask(Question.capture(0), step.byDefender());
      game.play(step.move());
      played.add(step);
    }
  }

  /** Makes any position of the frame the present one, until the next {@link #goTo}. */
  public void setUp(Stones stones) {
    game.setUp(stones);
    isElsewhere = true;
  }

  /** The exits that the last proof may have used. */
  Set<Point> exitsInZone() {
    List<Point> zone = game.zone();
    return frame.exits().stream()
        .filter(exit -> Points.distance(exit, zone) <= 1)
        .collect(Collectors.toSet());
  }
}
