package org.nakade.tsumego.game;

import static org.nakade.search.ZonedGame.NO_CELLS;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.nakade.go.Board;

/** Solved positions, cut down to their zones. A position that matches one has its result. */
final class ZonePatterns {
  // The words kept for each pattern.
  private static final int ZONE = 0;
  private static final int SAFE = 1;
  private static final int TARGET = 2;
  private static final int THREATS_PROVER_WINNER = 3;
  private static final int WORDS = 4;

  private final Fight fight;
  private final Board board;
  private final long capacity;
  private final IntPredicate applies = this::applies;
  private final PatternTree[] treeForMover = {new PatternTree(), new PatternTree()};
  private long[] details = new long[WORDS * 64];
  private int used;
  private int found;

  ZonePatterns(Fight fight, long memoryBytes) {
    this.fight = fight;
    this.board = fight.board();
    long bytesEach = PatternTree.BYTES_PER_PATTERN + 2L * WORDS * Long.BYTES;
    this.capacity = WORDS * Math.min(memoryBytes / bytesEach, 1 << 24);
  }

  /** Whether some pattern settles the position; its winner and zone can then be asked for. */
  boolean find() {
    PatternTree tree = treeForMover[fight.mover()];
    found = tree.find(board.stones(DEFENDER), board.stones(ATTACKER), board.empty(), applies);
    return found >= 0;
  }

  int foundWinner() {
    return (int) details[found + THREATS_PROVER_WINNER] & 1;
  }

  long foundZone() {
    return details[found + ZONE];
  }

  /** Remembers the present position. When memory runs out, all is forgotten first. */
  void add(int winner, long zone) {
    if (used > capacity) {
      Arrays.setAll(treeForMover, mover -> new PatternTree());
      used = 0;
    }
    if (used == details.length) {
      details = Arrays.copyOf(details, used * 2);
    }
    details[used + ZONE] = zone;
    details[used + SAFE] = board.safe() & zone;
    details[used + TARGET] = fight.target();
    details[used + THREATS_PROVER_WINNER] =
        (long) fight.threats() << 2 | fight.prover() << 1 | winner;
    long cells = zone & ~NO_CELLS;
    treeForMover[fight.mover()].add(
        cells & ~board.stones(ATTACKER), cells & ~board.stones(DEFENDER), used);
    used += WORDS;
  }

  /** More stones at stake only help the defender, and more threats or a lesser aim either side. */
  private boolean applies(int at) {
    long zone = details[at + ZONE];
    long target = details[at + TARGET];
    long question = details[at + THREATS_PROVER_WINNER];
    long winner = question & 1;
    long prover = question >> 1 & 1;
    long extraThreats = fight.threats() - (question >> 2);
    boolean asEasy =
        (winner == DEFENDER ? extraThreats >= 0 : extraThreats <= 0)
            && (prover == winner || fight.prover() != winner);
    long missing = winner == DEFENDER ? target & zone & ~fight.target() : fight.target() & ~target;
    return missing == 0
        && (asEasy || (zone & NO_CELLS) == 0)
        && (details[at + SAFE] & ~board.safe()) == 0
        && (winner == fight.mover() ? (board.ko() & zone) == 0 : fight.passes() == 0);
  }
}
