package org.nakade.tsumego.audit;

import static org.nakade.tsumego.audit.Adviser.NO_IDEA;
import static org.nakade.tsumego.audit.Adviser.RESIGN;
import static org.nakade.tsumego.audit.Turn.PASS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.audit.Audit.Level;

/**
 * Plays a claim out. The adviser names the winner's moves, and the loser tries every legal move.
 * Only the referee, two passes or endless play end a line.
 */
public final class Auditor {
  /** No sound line that has to get somewhere is longer. */
  private static final int MAX_MOVES = 400;

  private final Claim claim;
  private final Adviser adviser;
  private final KeySet won;
  private final Deque<Turn> putOff = new ArrayDeque<>();
  private final long[] line = new long[MAX_MOVES];
  private final int[] replies = new int[MAX_MOVES];
  private final Random random = new Random(0);
  private BooleanSupplier mayGoOn = () -> true;

  /** Ends an audit from deep within a line. */
  private static final class Stop extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Audit audit;

    Stop(Level level, List<Integer> moves) {
      super(null, null, false, false);
      audit = new Audit(level, moves);
    }
  }

  public Auditor(Claim claim, Adviser adviser, long memoryBytes) {
    this.claim = claim;
    this.adviser = adviser;
    this.won = new KeySet(memoryBytes);
    Arrays.fill(replies, NO_IDEA);
  }

  /** Tries every line, for as long as {@code budget}, which is asked once a position, allows. */
  public Audit tryEveryLine(BooleanSupplier budget) {
    mayGoOn = budget;
    putOff.add(claim.start());
    try {
      while (!putOff.isEmpty()) {
        Turn turn = putOff.pop();
        if (!wins(turn, 0)) {
          return new Audit(Level.FAILED, turn.line());
        }
      }
      return new Audit(Level.COMPLETE, List.of());
    } catch (Stop stop) {
      return stop.audit;
    }
  }

  /** Plays seeded lines in which the loser mixes likely moves with random ones. */
  public Audit trySomeLines(int lines, BooleanSupplier budget) {
    mayGoOn = budget;
    try {
      for (int i = 0; i < lines; i++) {
        playOneLine(i % 4 / 6.0);
      }
      return new Audit(Level.SAMPLED, List.of());
    } catch (Stop stop) {
      return stop.audit;
    }
  }

  /** False means that every move that the adviser knows leads round in a circle. */
  private boolean wins(Turn turn, int depth) throws Stop {
    long key = turn.key();
    // A capture that is really made shows that there was no life, so that slow test is spared.
    boolean looksForLife = claim.defenderWins() || claim.defenderHasAim();
    if (won.contains(key) || isOver(turn, looksForLife)) {
      return true;
    }
    if (!claim.winnerHasAim()) {
      // Endless play is a win, so a position counts as won from the moment that it is met.
      if (depth == MAX_MOVES) {
        putOff.push(turn);
        return true;
      }
      remember(key);
      return isWinnersTurn(turn) ? someMoveWins(turn, depth) : everyMoveLoses(turn, depth);
    }
    for (int earlier = depth - 2; earlier >= 0; earlier -= 2) {
      if (line[earlier] == key || depth == MAX_MOVES) {
        return false;
      }
    }
    line[depth] = key;
    boolean wins = isWinnersTurn(turn) ? someMoveWins(turn, depth) : everyMoveLoses(turn, depth);
    if (wins) {
      remember(key);
    }
    return wins;
  }

  /** The pass comes first. */
  private boolean everyMoveLoses(Turn turn, int depth) throws Stop {
    for (int move = PASS; move < turn.board().size(); move++) {
      Turn next = claim.after(turn, move);
      if (next != null && !wins(next, depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private boolean someMoveWins(Turn turn, int depth) throws Stop {
    boolean followsPass = turn.lastMove() == PASS;
    int hint = followsPass ? NO_IDEA : replies[depth];
    Turn hinted = hint == NO_IDEA ? null : claim.after(turn, hint);
    if (hinted != null && won.contains(hinted.key())) {
      return true;
    }
    List<Integer> tried = new ArrayList<>();
    for (Turn next; (next = advised(turn, hint, tried)) != null; ) {
      if (wins(next, depth + 1)) {
        // What answers the pass mostly answers the other moves too, and their lines then merge.
        replies[depth] = followsPass ? next.lastMove() : replies[depth];
        return true;
      }
      tried.add(next.lastMove());
    }
    return false;
  }

  private void playOneLine(double chanceOfRandomMove) throws Stop {
    Turn turn = claim.start();
    for (int moves = 0; moves < 3 * turn.board().size() && !isOver(turn, true); moves++) {
      turn =
          isWinnersTurn(turn)
              ? Objects.requireNonNull(advised(turn, NO_IDEA, List.of()))
              : afterSomeMove(turn, chanceOfRandomMove);
    }
  }

  /** Every move is put to the adviser on the way, which shows a gap in a proof sooner. */
  private Turn afterSomeMove(Turn turn, double chanceOfRandomMove) throws Stop {
    List<Turn> legal = new ArrayList<>();
    for (int move = PASS; move < turn.board().size(); move++) {
      Turn next =
          move == PASS || claim.referee().isNear(turn, move) ? claim.after(turn, move) : null;
      if (next != null) {
        legal.add(next);
        if (!isOver(next, true)) {
          advised(next, NO_IDEA, List.of());
        }
      }
    }
    for (int move :
        random.nextDouble() < chanceOfRandomMove ? new int[0] : adviser.likelyMoves(turn)) {
      Turn next = claim.after(turn, move);
      if (next != null && random.nextBoolean()) {
        return next;
      }
    }
    return legal.get(random.nextInt(legal.size()));
  }

  /** The turn after the winner's move; null if only moves that were tried would win. */
  private @Nullable Turn advised(Turn turn, int hint, List<Integer> tried) throws Stop {
    int move = adviser.winningMove(turn, hint, tried);
    if (move == NO_IDEA) {
      throw new Stop(Level.SAMPLED, List.of());
    }
    Turn next = move == RESIGN ? null : claim.after(turn, move);
    if (next == null && tried.isEmpty()) {
      throw new Stop(Level.FAILED, turn.line());
    }
    return next;
  }

  /** Whether the winner has won. If it has lost, the audit fails. */
  private boolean isOver(Turn turn, boolean looksForLife) throws Stop {
    if (!mayGoOn.getAsBoolean()) {
      throw new Stop(Level.SAMPLED, List.of());
    }
    Boolean decided = claim.referee().defenderHasWon(turn, looksForLife);
    if (decided == null && turn.passes() < 2) {
      return false;
    }
    boolean defenderWon = decided == null ? !claim.defenderHasAim() : decided;
    if (defenderWon != claim.defenderWins()) {
      throw new Stop(Level.FAILED, turn.line());
    }
    return true;
  }

  private boolean isWinnersTurn(Turn turn) {
    return turn.defenderMoves() == claim.defenderWins();
  }

  private void remember(long key) throws Stop {
    if (!won.add(key)) {
      throw new Stop(Level.SAMPLED, List.of());
    }
  }
}
