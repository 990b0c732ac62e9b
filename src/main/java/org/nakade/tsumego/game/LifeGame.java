package org.nakade.tsumego.game;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.SharedGame;
import org.nakade.tsumego.network.Network;

/** A question about a frame, whose cells are those of its region. */
public interface LifeGame extends GoGame, SharedGame {
  /** A game whose patterns take at most that much memory, on each thread. */
  static LifeGame of(Frame frame, Set<Shortcut> shortcuts, Network network, long memoryBytes) {
    return of(frame, shortcuts, network, new Precedents(), memoryBytes);
  }

  /** The same, sharing precedents with other games on the same board. */
  static LifeGame of(
      Frame frame, Set<Shortcut> shortcuts, Network network, Precedents known, long memoryBytes) {
    return frame.region().count() <= Region.NARROW_POINTS
        ? new FightGame(frame, shortcuts, network, known, memoryBytes)
        // The other half is for the zones that do not fit the search's table.
        : new WideFightGame(frame, shortcuts, network, known, memoryBytes / 2);
  }

  @Override
  default void ask(Question question, boolean defenderMoves) {
    ask(question, defenderMoves, false);
  }

  /** The same, perhaps just after the side with the aim has passed of its own free will. */
  void ask(Question question, boolean defenderMoves, boolean afterPass);

  /** Starts again from another position of the same frame, or from its own if that is null. */
  void setUp(@Nullable Stones stones);

  /** Whether the attacker has won, if only because the stones lie in an area without hope. */
  boolean isCaptured();

  /** Whether a static test shows that the attacker, moving first, captures the stones. */
  boolean isDeadAsItStands();

  /**
   * The stones that cannot be captured. The attacker's include the hopeless areas, which are filled
   * with wall.
   */
  List<Point> safeStones(boolean defender);

  /**
   * The points on which a proved result of the present question rests: all, if that is not known.
   */
  List<Point> zone();

  /** The stones at stake that are left. */
  List<Point> target();

  boolean isEmpty(int cell);

  boolean isSuicide(int cell, boolean defender);
}
