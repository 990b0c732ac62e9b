package org.nakade.tsumego.proof;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.tactics.Losses;
import org.nakade.tsumego.tactics.TacticGame;

/** Puts questions about the positions of one tactic to a search. */
public final class TacticProver extends GameProver {
  private final TacticGame game;
  private @Nullable Position present;

  TacticProver(TacticGame game, Search search) {
    super(game, search);
    this.game = game;
  }

  @Override
  public TacticGame game() {
    return game;
  }

  /** Makes a position of the fight the present one. */
  void goTo(Position position, Losses losses) {
    @SuppressWarnings("ReferenceEquality") // Each line has positions of its own.
    boolean isThere = position == present;
    if (!isThere) {
      setUp(position, position.koPoint(), losses);
      present = position;
    }
  }

  /** The same for stones that did not come about by play. */
  public void setUp(Position position, @Nullable Point ko, Losses losses) {
    game.setUp(position, ko, losses);
    present = null;
  }

  /** Those near the fight, and any other that the refutation of the pass does not stand for. */
  @Override
  public int @Nullable [] everyCandidate(Question question, boolean defenderMoves, Budget budget) {
    game.ask(question, defenderMoves);
    game.play(GoGame.PASS);
    boolean isRefuted = ask(question, !defenderMoves, budget).isWin();
    List<Point> zone = game.zone();
    game.undo();
    int[] near = candidates(question, defenderMoves);
    IntStream far = zone.stream().mapToInt(game::cell).filter(game::isLegal);
    return isRefuted
        ? IntStream.concat(IntStream.of(near), far.filter(move -> move != game.ko()))
            .distinct()
            .toArray()
        : null;
  }
}
