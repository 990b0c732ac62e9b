package org.nakade.tsumego.game;

import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Benson;
import org.nakade.go.Board;
import org.nakade.go.Grid;
import org.nakade.search.Game;
import org.nakade.search.SharedGame;
import org.nakade.search.ZonedGame;
import org.nakade.tsumego.network.Network;

/** A question about a frame, as a game whose value is 1 for a win and -1 for a loss. */
public final class LifeGame implements ZonedGame, SharedGame {
  private static final int UNEXAMINED = -2;
  private static final int NOBODY = -1;

  private final Fight fight;
  private final Board board;
  private final Grid grid;
  private final Benson benson;
  private final Death death;
  private final Zones zones;
  private final ZonePatterns patterns;
  private final MoveOrder order;
  private final boolean usesDame;
  private final boolean usesZones;
  private final boolean usesPatterns;
  private final Supplier<LifeGame> newTwin;
  private final List<LifeGame> twins = new ArrayList<>();
  private @Nullable Recorder recorder;
  private int root;
  private int winner = UNEXAMINED;
  private long zone;

  public LifeGame(Frame frame, Set<Shortcut> shortcuts, Network network, long memoryBytes) {
    fight = new Fight(frame, shortcuts.contains(Shortcut.EYE_SPACE));
    board = fight.board();
    grid = frame.grid();
    benson = new Benson(board);
    death = new Death(fight, shortcuts);
    zones = new Zones(board);
    patterns = new ZonePatterns(fight, memoryBytes);
    order = new MoveOrder(fight, network);
    newTwin = () -> new LifeGame(frame, shortcuts, network, memoryBytes);
    usesDame = shortcuts.contains(Shortcut.DAME);
    usesZones = shortcuts.contains(Shortcut.ZONES);
    usesPatterns = shortcuts.contains(Shortcut.PATTERNS);
  }

  /** Sets the question for the present position, and who moves in it. */
  public void ask(Question question, boolean defenderMoves) {
    fight.ask(question, defenderMoves ? DEFENDER : ATTACKER);
    startHere();
  }

  /** Makes the present position the one to be solved, for which a search has to name a move. */
  public void startHere() {
    root = fight.played();
    winner = UNEXAMINED;
  }

  /** Hands solved positions to a recorder from now on. */
  public void recordTo(Recorder recorder) {
    this.recorder = recorder;
    order.explore(recorder.exploration());
  }

  public boolean defenderMoves() {
    return fight.mover() == DEFENDER;
  }

  /** The board; only this game may play on it. */
  public Board board() {
    return board;
  }

  /** The stones at stake that are left. */
  public long target() {
    return fight.target();
  }

  /** The points on which the side to move may play, those that the search skips included. */
  public long legalMoves() {
    long empty = board.empty();
    long legal = fight.moverHasThreat() ? empty : empty & ~board.ko();
    for (long rest = legal & ~grid.around(empty); rest != 0; rest &= rest - 1) {
      if (board.isSuicide(fight.mover(), Long.numberOfTrailingZeros(rest))) {
        legal &= ~Long.lowestOneBit(rest);
      }
    }
    return legal;
  }

  /** The legal moves on the board, the likeliest first, but for retaking a ko at once. */
  public int[] rankedMoves() {
    int[] moves = new int[maxMoves()];
    int count = order.rank(legalMoves() & ~board.ko(), moves);
    return Arrays.stream(moves, 0, count).filter(move -> move != PASS).toArray();
  }

  @Override
  public Game twin(int thread) {
    while (twins.size() < thread) {
      twins.add(newTwin.get());
    }
    LifeGame twin = twins.get(thread - 1);
    twin.fight.follow(fight);
    twin.startHere();
    return twin;
  }

  @Override
  public int maxMoves() {
    return grid.count() + 1;
  }

  @Override
  public int maxPlies() {
    return Fight.MAX_MOVES - 1 - root;
  }

  @Override
  public int moves(int[] out) {
    return order.rank(legalMoves() & ~skippedDame(plainDame()), out);
  }

  @Override
  public void estimate(int[] moves, int count, float[] toProve, float[] toRefute) {
    order.estimate(count, toProve, toRefute);
  }

  @Override
  public void play(int move) {
    fight.play(move);
    winner = UNEXAMINED;
  }

  @Override
  public void undo() {
    fight.undo();
    winner = UNEXAMINED;
  }

  @Override
  public long key() {
    return fight.key();
  }

  @Override
  public long keyAfter(int move) {
    int mover = fight.mover();
    if (move != PASS && !board.joinsSafety(mover, move) && board.captures(mover, move) == 0) {
      return fight.keyAfterQuietMove(move);
    }
    fight.play(move);
    long key = fight.key();
    fight.undo();
    return key;
  }

  @Override
  public int lowerBound() {
    return winner() == fight.mover() ? 1 : -1;
  }

  @Override
  public int upperBound() {
    return winner() == 1 - fight.mover() ? -1 : 1;
  }

  @Override
  public boolean canRepeat() {
    return true;
  }

  @Override
  public int repetitionValue() {
    return fight.mover() == fight.prover() ? -1 : 1;
  }

  @Override
  public int evaluate() {
    int room = Long.bitCount(fight.eyes() & ~board.stones(DEFENDER));
    return defenderMoves() ? room : -room;
  }

  @Override
  public boolean isForced() {
    long target = fight.target() & ~board.safe();
    return defenderMoves() && target != 0 && Long.bitCount(board.liberties(target)) == 1;
  }

  @Override
  public long settledZone() {
    return usesZones && winner() != NOBODY ? zone : EVERYWHERE;
  }

  @Override
  public long zoneBefore(int move, long after, boolean moverWins) {
    if (after == EVERYWHERE) {
      return after;
    }
    int mover = fight.mover();
    if (move == PASS) {
      // A pass that costs the defender its threats stands for no other move.
      return moverWins
          ? zones.closed(mover, after)
          : fight.passes() == 0 ? after : EVERYWHERE;
    }
    boolean spendsThreat = (board.ko() >>> move & 1) != 0;
    if (!moverWins) {
      return zones.beforeLosingMove(mover, move, spendsThreat ? after | 1L << move : after);
    }
    long needed = spendsThreat ? after | NO_CELLS : after;
    if (mover == ATTACKER && (board.joinsSafety(mover, move) || board.captures(mover, move) != 0)) {
      fight.play(move);
      needed |= fight.reasonForLastDrop();
      fight.undo();
    }
    return zones.beforeWinningMove(mover, move, needed);
  }

  @Override
  public long lostZone(long union, long mustPlay) {
    if (union == EVERYWHERE) {
      return union;
    }
    long lost = mustPlay == EVERYWHERE ? withOutsideMoves(union) : union;
    long barred = mustPlay & board.empty() & ~legalMoves();
    if ((barred & board.ko()) != 0) {
      lost |= NO_CELLS;
    }
    for (long rest = barred & ~board.ko(); rest != 0; rest &= rest - 1) {
      lost = zones.withSuicide(fight.mover(), Long.numberOfTrailingZeros(rest), lost);
    }
    long dame = plainDame();
    long skipped = mustPlay & skippedDame(dame);
    if (skipped != 0) {
      long alike = defenderMoves() ? skipped : skipped | Long.lowestOneBit(dame);
      lost |= alike | grid.around(alike) | board.chain(fight.target());
    }
    return mustPlay == EVERYWHERE ? zones.closed(1 - fight.mover(), lost) : lost;
  }

  /**
   * No refutation stands for moves outside the zone, so they are answered by passing. That is
   * enough if they cannot end the game: if a stone at stake is inside, or else all its room is.
   */
  private long withOutsideMoves(long union) {
    long target = fight.target();
    return defenderMoves()
        ? union | grid.flood(target, grid.all() & ~fight.wall()) | fight.eyeSpace().reason(fight.wall(), target)
        : union | Zones.oneOf(target, union);
  }

  @Override
  public void learn(int winningMove, long solvedZone, long work) {
    if (recorder != null && (fight.passes() == 0 || winningMove != PASS) && recorder.wants(work)) {
      recorder.record(order.example(legalMoves() & ~skippedDame(plainDame()), winningMove, work));
    }
    // A pattern must not rest on the last move: on a pass that can be returned, or a ko's ban.
    boolean general =
        winningMove == NO_MOVE
            ? fight.passes() == 0 && (board.ko() & solvedZone) == 0
            : fight.passes() == 0 || winningMove != PASS;
    if (usesPatterns && general && solvedZone != EVERYWHERE) {
      patterns.add(winningMove == NO_MOVE ? 1 - fight.mover() : fight.mover(), solvedZone);
    }
  }

  /**
   * The liberties that lie between the wall and the one chain at stake, and touch nothing else. The
   * defender gains nothing by filling one, and to the attacker they are all the same.
   */
  private long plainDame() {
    long target = fight.target();
    if (!usesDame || (target & ~board.chain(target)) != 0) {
      return 0;
    }
    long wall = fight.wall();
    long others = grid.all() & ~wall & ~board.chain(target);
    return board.liberties(target)
        & (grid.anchored(ATTACKER) | grid.around(wall))
        & ~(grid.anchored(DEFENDER) | grid.around(others));
  }

  private long skippedDame(long dame) {
    return defenderMoves() ? dame : dame & (dame - 1);
  }

  private int winner() {
    if (winner == UNEXAMINED) {
      winner = examine();
    }
    return winner;
  }

  /** Returns who has won without further search, and sets the zone. */
  private int examine() {
    long target = fight.target();
    if (target == 0) {
      zone = 0;
      return ATTACKER;
    }
    if ((target & board.safe()) != 0) {
      zone = Long.lowestOneBit(target & board.safe());
      return DEFENDER;
    }
    long alive = benson.alive();
    if ((alive & target) != 0) {
      zone = benson.reason(alive & target, alive);
      return DEFENDER;
    }
    if (fight.passes() == 2) {
      zone = NO_CELLS;
      return 1 - fight.prover();
    }
    // At the start, a win that needs a move is left to the search, which names the move.
    boolean attackerMoves = !defenderMoves() && fight.played() > root;
    if ((attackerMoves || fight.passes() == 0) && death.isCertain(attackerMoves)) {
      zone = zones.closed(ATTACKER, death.reason());
      return ATTACKER;
    }
    if (usesPatterns && fight.played() > root && patterns.find()) {
      zone = patterns.foundZone();
      return patterns.foundWinner();
    }
    return NOBODY;
  }
}
