package org.nakade.tsumego.game;

import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;
import static org.nakade.tsumego.game.FightZones.QUESTION;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
import org.nakade.go.Word;

/** Solved positions, cut down to their zones. A position that matches one has its result. */
@AnyWidth
final class ZonePatterns {
  // The sets kept for each pattern.
  private static final int ZONE = 0;
  private static final int SAFE = 1;
  private static final int TARGET = 2;
  private static final int HOPES = 3;
  private static final int SETS = 4;

  /** A wide set is an object. */
  private static final int WIDTH_FACTOR = Cells.BITS == Long.SIZE ? 1 : 4;

  private final Fight fight;
  private final Board board;
  private final boolean countsHopes;
  private final @Word long capacity;
  private final IntPredicate applies = this::applies;
  private final PatternTree[] treeForMover = {new PatternTree(), new PatternTree()};
  private long[] details = Cells.array(SETS * 64);

  /** For each pattern its threats, its prover and its winner. */
  private byte[] questions = new byte[64];

  private int used;
  private int found;

  ZonePatterns(Fight fight, Set<Shortcut> shortcuts, @Word long memoryBytes) {
    this.fight = fight;
    this.board = fight.board();
    countsHopes = shortcuts.contains(Shortcut.HOPES);
    int bytesEach = WIDTH_FACTOR * (PatternTree.BYTES_PER_PATTERN + 2 * (SETS + 1) * Long.BYTES);
    this.capacity = Math.min(memoryBytes / bytesEach, 1 << 24);
  }

  /** Whether some pattern settles the position; its winner and zone can then be asked for. */
  boolean find() {
    PatternTree tree = treeForMover[fight.mover()];
    found = tree.find(board.stones(DEFENDER), board.stones(ATTACKER), board.empty(), applies);
    return found >= 0;
  }

  int foundWinner() {
    return questions[found] & 1;
  }

  long foundZone() {
    return details[found * SETS + ZONE];
  }

  /** Remembers the present position. When memory runs out, all is forgotten first. */
  void add(int winner, long zone) {
    if (used > capacity) {
      Arrays.setAll(treeForMover, mover -> new PatternTree());
      used = 0;
    }
    if (used == questions.length) {
      details = Arrays.copyOf(details, used * 2 * SETS);
      questions = Arrays.copyOf(questions, used * 2);
    }
    details[used * SETS + ZONE] = zone;
    details[used * SETS + SAFE] = board.safe() & zone;
    details[used * SETS + TARGET] = fight.target();
    details[used * SETS + HOPES] =
        winner == ATTACKER && countsHopes ? fight.hopes() : FightZones.EVERYWHERE;
    questions[used] = (byte) (fight.threats() << 2 | fight.prover() << 1 | winner);
    long cells = zone & ~QUESTION;
    treeForMover[fight.mover()].add(
        cells & ~board.stones(ATTACKER), cells & ~board.stones(DEFENDER), used++);
  }

  /** More threats, or a lesser aim, only help the winner. */
  private boolean applies(int pattern) {
    int at = pattern * SETS;
    long zone = details[at + ZONE];
    int question = questions[pattern];
    int winner = question & 1;
    int prover = question >> 1 & 1;
    int extraThreats = fight.threats() - (question >> 2);
    boolean asEasy =
        (winner == DEFENDER ? extraThreats >= 0 : extraThreats <= 0)
            && (prover == winner || fight.prover() != winner);
    return (fight.hopes() & ~details[at + HOPES]) == 0
        && fight.ending().carriesOver(winner, details[at + TARGET], zone)
        && (asEasy || (zone & QUESTION) == 0)
        && isAsSafe(details[at + SAFE], zone)
        && (winner == fight.mover() ? (board.ko() & zone) == 0 : fight.passes() == 0);
  }

  /** On an open end, the stones alone do not show whether one can be captured. */
  private boolean isAsSafe(long safeThen, long zone) {
    long safe = board.safe();
    return (safeThen & ~safe | safe & ~safeThen & zone & board.grid().openEnds()) == 0;
  }
}
