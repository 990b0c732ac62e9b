package org.nakade.tsumego.tactics;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;
import static org.nakade.tsumego.tactics.WholeBoard.ATTACKER;
import static org.nakade.tsumego.tactics.WholeBoard.DEFENDER;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * The turns of a tactical fight, with undo.
 *
 * <p>The side that holds threats may spend one to retake a ko at once. The prover is the side that
 * has to achieve something. It fails if it passes of its own free will and the other side passes
 * too, or once it has made too many sacrifices. So no position comes round again.
 *
 * <p>A single stone at stake that is captured in a snapback or a ko has a reprieve: it counts as
 * never captured if the defender takes back at once.
 */
final class Duel {
  /** How often the prover may have stones captured, retakes that cost a threat aside. */
  static final int MOST_SACRIFICES = 8;

  private static final long MIX = 0x9E3779B97F4A7C15L;
  private static final int FACTS = 5;

  final WholeBoard board;
  private final int[] stakes;
  private final boolean grantsReprieves;
  private final int[] history = new int[WholeBoard.MAX_MOVES * FACTS];
  private int mover;
  private int prover = ATTACKER;
  private int threats;
  private int passes;
  private int sacrifices;
  private int lost;
  private int reprieve = NO_MOVE;

  Duel(Position position, Tactic tactic) {
    board = new WholeBoard(position.size());
    board.setUp(position, position.koPoint(), tactic.defender());
    stakes = tactic.stones().stream().mapToInt(board::cell).toArray();
    grantsReprieves = tactic.endsWithFirstCapture();
  }

  /** Says which of the stones at stake were captured on the way to the board's position. */
  void lose(Predicate<Point> wasCaptured, @Nullable Point reprieved) {
    reprieve = reprieved == null ? NO_MOVE : board.cell(reprieved);
    lost = 0;
    for (int i = 0; i < stakes.length; i++) {
      lost |= wasCaptured.test(board.point(stakes[i])) ? 1 << i : 0;
    }
  }

  /** Threats are the defender's if positive. */
  void ask(int newProver, int newThreats, int newMover) {
    prover = newProver;
    threats = newThreats;
    mover = newMover;
    passes = 0;
    sacrifices = 0;
  }

  int mover() {
    return mover;
  }

  int prover() {
    return prover;
  }

  int threats() {
    return threats;
  }

  /** 1 after the prover's pass of its own free will, and 2 once that has ended the game. */
  int passes() {
    return passes;
  }

  int sacrifices() {
    return sacrifices;
  }

  /** How many chains are at stake. */
  int stakes() {
    return stakes.length;
  }

  /** The stone that names one of them. */
  int stake(int number) {
    return stakes[number];
  }

  boolean isLost(int number) {
    return (lost >> number & 1) != 0;
  }

  /** A bit for each that has been captured. */
  int lost() {
    return lost;
  }

  /** The cell of the stone that has a reprieve, if one has. */
  int reprieve() {
    return reprieve;
  }

  /** Whether the capture of these stones might leave a reprieve. */
  boolean mayReprieve(int[] captured) {
    if (grantsReprieves && captured.length == 1) {
      for (int stake : stakes) {
        if (stake == captured[0]) {
          return true;
        }
      }
    }
    return false;
  }

  /** For one that has not been captured. */
  Chain chain(int number) {
    return board.chain(stakes[number]);
  }

  boolean isLegal(int cell) {
    return board.at(cell) == EMPTY
        && (cell != board.ko() || (mover == DEFENDER ? threats > 0 : threats < 0))
        && !board.isSuicide(mover, cell);
  }

  long key() {
    return board.key() ^ turnKey(mover, passes, board.ko()) ^ (reprieve == NO_MOVE ? 0 : MIX);
  }

  long keyAfter(int move) {
    if (move != PASS && move != board.ko() && board.captures(mover, move).length == 0) {
      return board.key() ^ WholeBoard.keyOf(move, mover) ^ turnKey(1 - mover, 0, NO_MOVE);
    }
    play(move);
    long key = key();
    undo();
    return key;
  }

  void play(int move) {
    int at = board.played() * FACTS;
    history[at] = threats;
    history[at + 1] = passes << 2 | prover << 1 | mover;
    history[at + 2] = sacrifices;
    history[at + 3] = lost;
    history[at + 4] = reprieve;
    boolean retakes = move == board.ko();
    boolean isWilling = passes == 1 || (mover == prover && board.ko() == NO_MOVE);
    passes = move == PASS && isWilling ? passes + 1 : 0;
    threats -= retakes ? Integer.signum(threats) : 0;
    int[] captured = board.play(mover, move);
    lost = move == reprieve ? 0 : lost;
    reprieve =
        mayReprieve(captured) && board.chain(move).liberties.length == 1 ? captured[0] : NO_MOVE;
    if (captured.length > 0) {
      sacrifices += mover == prover || retakes ? 0 : 1;
      for (int i = 0; i < stakes.length; i++) {
        lost |= board.at(stakes[i]) == EMPTY ? 1 << i : 0;
      }
    }
    mover = 1 - mover;
  }

  void undo() {
    board.undo();
    int at = board.played() * FACTS;
    threats = history[at];
    passes = history[at + 1] >> 2;
    prover = history[at + 1] >> 1 & 1;
    mover = history[at + 1] & 1;
    sacrifices = history[at + 2];
    lost = history[at + 3];
    reprieve = history[at + 4];
  }

  private long turnKey(int side, int passed, int ko) {
    long facts = (long) lost << 32 | ko + 1 << 20 | sacrifices << 12 | (threats & 0xFF) << 4;
    long mixed = (facts | passed << 2 | prover << 1 | side) * MIX;
    mixed = (mixed ^ mixed >>> 32) * MIX;
    return mixed ^ mixed >>> 29;
  }
}
