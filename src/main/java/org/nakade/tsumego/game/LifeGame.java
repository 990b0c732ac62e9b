package org.nakade.tsumego.game;

import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Board;
import org.nakade.search.Game;
import org.nakade.search.SharedGame;
import org.nakade.search.ZonedGame;
import org.nakade.tsumego.network.Network;

/** A question about a frame, as a game whose value is 1 for a win and -1 for a loss. */
public final class LifeGame implements ZonedGame, SharedGame {
  private static final int UNEXAMINED = -2;

  private final Fight fight;
  private final Board board;
  private final Moves moves;
  private final Judge judge;
  private final FightZones zones;
  private final MoveOrder order;
  private final boolean usesZones;
  private final Supplier<LifeGame> newTwin;
  private final List<LifeGame> twins = new ArrayList<>();
  private @Nullable Recorder recorder;
  private int root;
  private int winner = UNEXAMINED;

  public LifeGame(Frame frame, Set<Shortcut> shortcuts, Network network, long memoryBytes) {
    fight = new Fight(frame, shortcuts.contains(Shortcut.EYE_SPACE));
    board = fight.board();
    moves = new Moves(fight, shortcuts.contains(Shortcut.DAME));
    judge = new Judge(fight, shortcuts, memoryBytes);
    zones = new FightZones(fight, moves);
    order = new MoveOrder(fight, network);
    usesZones = shortcuts.contains(Shortcut.ZONES);
    newTwin = () -> new LifeGame(frame, shortcuts, network, memoryBytes);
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
    return moves.legal();
  }

  /** The legal moves on the board, the likeliest first, but for retaking a ko at once. */
  public int[] rankedMoves() {
    int[] ranked = new int[maxMoves()];
    int count = order.rank(legalMoves() & ~board.ko(), ranked);
    return Arrays.stream(ranked, 0, count).filter(move -> move != PASS).toArray();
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
    return board.grid().count() + 1;
  }

  @Override
  public int maxPlies() {
    return Fight.MAX_MOVES - 1 - root;
  }

  @Override
  public int moves(int[] out) {
    return order.rank(moves.toSearch(), out);
  }

  @Override
  public void estimate(int[] listed, int count, float[] toProve, float[] toRefute) {
    order.estimate(count, toProve, toRefute);
  }

  @Override
  public float slack() {
    return 1.25f;
  }

  @Override
  public float headway() {
    return 1.8f;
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
    return usesZones && winner() != Judge.NOBODY ? judge.zone() : EVERYWHERE;
  }

  @Override
  public long zoneBefore(int move, long after, boolean moverWins) {
    if (after == EVERYWHERE) {
      return after;
    }
    return moverWins ? zones.beforeWinningMove(move, after) : zones.beforeLosingMove(move, after);
  }

  @Override
  public long lostZone(long union, long mustPlay) {
    return union == EVERYWHERE ? union : zones.ofLoss(union, mustPlay);
  }

  @Override
  public void learn(int winningMove, long zone, long work) {
    if (recorder != null && (fight.passes() == 0 || winningMove != PASS) && recorder.wants(work)) {
      recorder.record(order.example(moves.toSearch(), winningMove, work));
    }
    judge.learn(winningMove, zone);
  }

  private int winner() {
    if (winner == UNEXAMINED) {
      winner = judge.winner(fight.played() == root);
    }
    return winner;
  }
}
