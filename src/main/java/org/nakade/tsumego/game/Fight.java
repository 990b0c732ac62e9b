package org.nakade.tsumego.game;

import static org.nakade.go.Board.BLACK;
import static org.nakade.go.Board.WHITE;
import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.has;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.only;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Word;
import org.nakade.go.Zobrist;
import org.nakade.search.Game;
import org.nakade.tsumego.game.Question.Aim;

/**
 * The rules of a life-and-death fight, with undo.
 *
 * <p>The side that holds threats may spend one to retake a ko at once. When the side with the aim
 * passes, though no ko forbids it a move, and the other side passes too, the aim has failed. But if
 * the defender still holds threats, it loses them instead and play goes on: an attacker who can
 * wait has time to remove them, which is what makes bent four in the corner dead.
 */
@AnyWidth
final class Fight {
  static final int DEFENDER = BLACK;
  static final int ATTACKER = WHITE;
  static final int MAX_MOVES = 250;

  private static final Zobrist TARGET_KEYS = new Zobrist(3);
  private static final Zobrist KO_KEYS = new Zobrist(4);
  private static final Zobrist THREAT_KEYS = new Zobrist(5);
  private static final Zobrist TURN_KEYS = new Zobrist(6);
  private static final int THREAT_MASK = 63;
  private static final int SETS_PER_MOVE = 2;
  private static final int FACTS_PER_MOVE = 4;

  private final Frame frame;
  private final Board board;
  private final EyeSpace eyeSpace;
  private final boolean dropsHopelessAreas;
  private final Ending ending;
  private final long firstTarget;
  private final @Word long frameKey;
  private final long[] setHistory = Cells.array(MAX_MOVES * SETS_PER_MOVE);
  private final @Word long[] keyHistory = new long[MAX_MOVES];
  private final int[] factHistory = new int[MAX_MOVES * FACTS_PER_MOVE];
  private @Nullable Stones start;
  private int played;
  private Aim aim = Aim.CAPTURE;
  private int mover;
  private int threats;
  private int passes;
  private long target;
  private @Word long targetKey;
  private long eyes;
  private long dropped = NONE;
  private long droppedTarget = NONE;

  Fight(Frame frame, boolean dropsHopelessAreas) {
    this.frame = frame;
    this.board = new Board(new Grid(frame.region()), NONE, NONE, NONE, MAX_MOVES);
    this.eyeSpace = new EyeSpace(board.grid());
    this.dropsHopelessAreas = dropsHopelessAreas;
    firstTarget = board.grid().set(frame.target());
    frameKey = frame.key();
    setUp(null);
    ending = Ending.of(frame.objective(), this);
  }

  /** Starts again from another position of the frame, or from its own if that is null. */
  void setUp(@Nullable Stones stones) {
    start = stones;
    long targetLeft = firstTarget;
    if (stones == null) {
      Grid grid = board.grid();
      long ko = frame.ko() == null ? NONE : grid.set(List.of(frame.ko()));
      board.setUp(grid.set(frame.defenders()), grid.set(frame.attackers()), ko);
    } else {
      board.setUp(
          Cells.from(stones.defenders()),
          Cells.from(stones.attackers()),
          Cells.from(stones.fromBeyond()),
          stones.ko() == Game.NO_MOVE ? NONE : only(stones.ko()));
      targetLeft = Cells.from(stones.target());
    }
    played = 0;
    target = firstTarget;
    targetKey = frameKey;
    loseTarget(firstTarget & ~targetLeft);
    eyes = eyeSpace.after(eyeSpace.untouched(), wall(), wall());
    dropHopelessAreas();
  }

  /** Sets the question for the present position, and who moves in it. */
  void ask(Question question, int mover, int passes) {
    this.aim = question.aim();
    this.threats = question.threats();
    this.mover = mover;
    this.passes = passes;
  }

  /** Goes to the position and question of another fight in the same frame. */
  void follow(Fight leader) {
    setUp(leader.start);
    for (int at = 0; at < leader.played * FACTS_PER_MOVE; at += FACTS_PER_MOVE) {
      mover = leader.factHistory[at + 2];
      play(leader.factHistory[at + 3]);
    }
    ask(new Question(leader.aim, leader.threats), leader.mover, leader.passes);
  }

  Board board() {
    return board;
  }

  EyeSpace eyeSpace() {
    return eyeSpace;
  }

  Ending ending() {
    return ending;
  }

  boolean stakesAll() {
    return frame.objective() == Objective.ALL_STONES_LIVE;
  }

  int played() {
    return played;
  }

  /** The move so many plies ago; a pass if there was none. */
  int moveBefore(int plies) {
    return played < plies ? PASS : factHistory[(played - plies) * FACTS_PER_MOVE + 3];
  }

  int mover() {
    return mover;
  }

  /** The side that must achieve something. */
  int prover() {
    return aim == Aim.CAPTURE ? ATTACKER : DEFENDER;
  }

  /** Positive if the defender holds them. */
  int threats() {
    return threats;
  }

  private boolean moverHasThreat() {
    return mover == DEFENDER ? threats > 0 : threats < 0;
  }

  /** 1 after a pass of the prover's own free will, and 2 once that has ended the game. */
  int passes() {
    return passes;
  }

  /** The stones at stake that have never been captured. */
  long target() {
    return target;
  }

  /** The stones at stake in the frame's own position. */
  long firstTarget() {
    return firstTarget;
  }

  /** The attacker's safe stones in the region. */
  long wall() {
    return board.stones(ATTACKER) & board.safe();
  }

  /** The points that could still become real eyes. */
  long eyes() {
    return eyes;
  }

  /** Those, and the points where the defender could still link up with its friends. */
  long hopes() {
    return eyes | board.grid().anchored(DEFENDER) & ~wall();
  }

  /** The points on which the side to move may play. */
  long legalMoves() {
    long empty = board.empty();
    long legal = moverHasThreat() ? empty : empty & ~board.ko();
    for (long rest = legal & ~board.grid().around(empty); rest != 0; rest = withoutFirst(rest)) {
      if (board.isSuicide(mover, first(rest))) {
        legal &= ~lowest(rest);
      }
    }
    return legal;
  }

  @Word
  long key() {
    long ko = board.ko();
    return board.key()
        ^ targetKey
        ^ turnKey(mover, passes)
        ^ (ko == 0 ? 0 : KO_KEYS.ofCell(first(ko)));
  }

  /** The key after a move that captures nothing and leaves the wall as it is. */
  @Word
  long keyAfterQuietMove(int cell) {
    return board.key() ^ Board.stoneKey(mover, cell) ^ targetKey ^ turnKey(1 - mover, 0);
  }

  /**
   * The stones of the wall that the hopeless areas of the last move rest on: those that held stones
   * at stake, and those that a zone takes for wall now that they are filled.
   */
  long reasonForLastDrop(long zone) {
    long needed = droppedTarget | dropped & zone;
    return needed == 0 ? NONE : eyeSpace.reason(wall() & ~dropped, needed);
  }

  /** The stones of the wall that enclose those parts of a zone that the last move filled. */
  long reasonForFilling(long zone) {
    return (dropped & zone) == 0 ? NONE : eyeSpace.reason(wall() & ~dropped, dropped & zone);
  }

  void play(int move) {
    setHistory[played * SETS_PER_MOVE] = target;
    setHistory[played * SETS_PER_MOVE + 1] = eyes;
    keyHistory[played] = targetKey;
    int at = played++ * FACTS_PER_MOVE;
    factHistory[at] = threats;
    factHistory[at + 1] = passes;
    factHistory[at + 2] = mover;
    factHistory[at + 3] = move;
    dropped = NONE;
    droppedTarget = NONE;
    if (move == PASS) {
      pass();
    } else {
      place(move);
    }
    mover = 1 - mover;
  }

  void undo() {
    int at = --played * FACTS_PER_MOVE;
    threats = factHistory[at];
    passes = factHistory[at + 1];
    mover = factHistory[at + 2];
    target = setHistory[played * SETS_PER_MOVE];
    eyes = setHistory[played * SETS_PER_MOVE + 1];
    targetKey = keyHistory[played];
    board.undo();
  }

  private void pass() {
    if (passes == 0) {
      passes = mover == prover() && board.ko() == 0 ? 1 : 0;
    } else if (mover == DEFENDER && threats > 0) {
      passes = 0;
      threats = 0;
    } else {
      passes = 2;
    }
    board.pass();
  }

  private void place(int cell) {
    passes = 0;
    if (has(board.ko(), cell)) {
      threats -= Integer.signum(threats);
    }
    long wallBefore = wall();
    long lost = board.play(mover, cell) & target;
    long joined = wall() & ~wallBefore;
    if ((joined | lost) != 0) {
      loseTarget(lost);
      eyes = eyeSpace.after(eyes, joined, wall());
      dropHopelessAreas();
    }
  }

  /** Filling them with wall also gives one key to positions that differ only there. */
  private void dropHopelessAreas() {
    if (!dropsHopelessAreas) {
      return;
    }
    long wall = wall();
    dropped = board.grid().all() & ~wall & ~eyeSpace.hopeful(wall, eyes, target);
    droppedTarget = dropped & target;
    if (dropped != 0) {
      loseTarget(droppedTarget);
      eyes &= ~dropped;
      board.fillWithSafeWhite(dropped);
    }
  }

  private void loseTarget(long stones) {
    target &= ~stones;
    targetKey ^= TARGET_KEYS.ofSet(stones);
  }

  private @Word long turnKey(int side, int passed) {
    return THREAT_KEYS.ofCell(threats & THREAT_MASK)
        ^ TURN_KEYS.ofCell(passed << 2 | prover() << 1 | side);
  }
}
