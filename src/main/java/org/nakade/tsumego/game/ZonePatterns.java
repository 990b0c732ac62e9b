package org.nakade.tsumego.game;

import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;
import static org.nakade.tsumego.game.FightZones.QUESTION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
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

  /** Threads hand each other their patterns in bundles of this many. */
  private static final int BUNDLE = 8;

  /** A solved position, as {@link PatternTree} and the details have it. */
  record Pattern(
      int mover,
      byte question,
      long zone,
      long safe,
      long target,
      long hopes,
      long noAttacker,
      long noDefender) {}

  private final Fight fight;
  private final Board board;
  private final boolean countsHopes;
  private final Noticeboard<List<Pattern>> notices;
  private final Queue<List<Pattern>> unread;
  private final List<Pattern> unsent = new ArrayList<>();
  private final @Word long capacity;
  private final IntPredicate applies = this::applies;
  private final PatternTree[] treeForMover = {new PatternTree(), new PatternTree()};
  private long[] details = Cells.array(SETS * 64);

  /** For each pattern its threats, its prover and its winner. */
  private byte[] questions = new byte[64];

  private int used;
  private int found;

  ZonePatterns(
      Fight fight,
      Set<Shortcut> shortcuts,
      Noticeboard<List<Pattern>> notices,
      @Word long memoryBytes) {
    this.notices = notices;
    unread = notices.join();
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

  /** Remembers the present position, and now and then trades patterns with the other threads. */
  void add(int winner, long zone) {
    long cells = zone & ~QUESTION;
    Pattern pattern =
        new Pattern(
            fight.mover(),
            (byte) (fight.threats() << 2 | fight.prover() << 1 | winner),
            zone,
            board.safe() & zone,
            fight.target(),
            winner == ATTACKER && countsHopes ? fight.hopes() : FightZones.EVERYWHERE,
            cells & ~board.stones(ATTACKER),
            cells & ~board.stones(DEFENDER));
    keep(pattern);
    if (notices.hasSeveralReaders() && unsent.add(pattern) && unsent.size() == BUNDLE) {
      notices.post(List.copyOf(unsent), unread);
      unsent.clear();
      for (List<Pattern> bundle = unread.poll(); bundle != null; bundle = unread.poll()) {
        bundle.forEach(this::keep);
      }
    }
  }

  /** When memory runs out, all is forgotten first. */
  private void keep(Pattern pattern) {
    if (used > capacity) {
      Arrays.setAll(treeForMover, mover -> new PatternTree());
      used = 0;
    }
    if (used == questions.length) {
      details = Arrays.copyOf(details, used * 2 * SETS);
      questions = Arrays.copyOf(questions, used * 2);
    }
    details[used * SETS + ZONE] = pattern.zone;
    details[used * SETS + SAFE] = pattern.safe;
    details[used * SETS + TARGET] = pattern.target;
    details[used * SETS + HOPES] = pattern.hopes;
    questions[used] = pattern.question;
    treeForMover[pattern.mover].add(pattern.noAttacker, pattern.noDefender, used++);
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
