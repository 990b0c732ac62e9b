package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.has;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.go.Word;
import org.nakade.search.Game;
import org.nakade.search.Refutations;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.Prospect;

/** Joins the rules, the static tests, the zones and the move order into one game. */
@AnyWidth
final class FightGame implements LifeGame {
  private static final int UNEXAMINED = -2;

  private final Fight fight;
  private final Board board;
  private final Judge judge;
  private final FightZones zones;
  private final ZoneTokens tokens;
  private final Trail trail;
  private final MoveOrder order;
  private final PrecedentFinder precedents;
  private final boolean usesZones;
  private final Supplier<FightGame> newTwin;
  private final List<FightGame> twins = new ArrayList<>();
  private final Network network;
  private @Nullable ExampleMaker examples;
  private @Nullable MoveOrder impressions;
  private int root;
  private int winner = UNEXAMINED;

  FightGame(
      Frame frame,
      Set<Shortcut> shortcuts,
      Network network,
      Precedents precedents,
      @Word long memoryBytes) {
    this(
        frame,
        frame.objective().allowed(shortcuts),
        network,
        precedents,
        memoryBytes,
        new ZoneTokens(memoryBytes),
        new Noticeboard<>());
  }

  private FightGame(
      Frame frame,
      Set<Shortcut> shortcuts,
      Network network,
      Precedents known,
      @Word long memoryBytes,
      ZoneTokens tokens,
      Noticeboard<List<ZonePatterns.Pattern>> notices) {
    this.tokens = tokens;
    this.network = network;
    fight = new Fight(frame, shortcuts.contains(Shortcut.EYE_SPACE));
    board = fight.board();
    judge = new Judge(fight, shortcuts, new ZonePatterns(fight, shortcuts, notices, memoryBytes));
    zones = new FightZones(fight, shortcuts);
    trail = new Trail(fight);
    order = new MoveOrder(fight, trail, network);
    precedents = new PrecedentFinder(fight, known);
    usesZones = shortcuts.contains(Shortcut.ZONES);
    newTwin = () -> new FightGame(frame, shortcuts, network, known, memoryBytes, tokens, notices);
  }

  @Override
  public void ask(Question question, boolean defenderMoves, boolean afterPass) {
    fight.ask(question, defenderMoves ? DEFENDER : ATTACKER, afterPass ? 1 : 0);
    startHere();
  }

  @Override
  public void setUp(@Nullable Stones stones) {
    fight.setUp(stones);
    startHere();
  }

  @Override
  public boolean isCaptured() {
    return fight.ending().isCaptured();
  }

  @Override
  public boolean isDeadAsItStands() {
    return isCaptured() || judge.isDead();
  }

  @Override
  public void startHere() {
    root = fight.played();
    winner = UNEXAMINED;
  }

  @Override
  public void recordTo(Recorder recorder) {
    examples = new ExampleMaker(this, fight, trail, recorder);
    order.costs().explore(recorder.exploration());
  }

  @Override
  public boolean defenderMoves() {
    return fight.mover() == DEFENDER;
  }

  @Override
  public List<Point> looseStones(boolean defender) {
    return board.grid().points(board.stones(defender ? DEFENDER : ATTACKER) & ~board.safe());
  }

  @Override
  public List<Point> safeStones(boolean defender) {
    return board.grid().points(board.stones(defender ? DEFENDER : ATTACKER) & board.safe());
  }

  @Override
  public List<Point> target() {
    return board.grid().points(fight.target());
  }

  @Override
  public List<Point> zone() {
    winner = UNEXAMINED;
    return board.grid().points(judge.winner(false) == Judge.NOBODY ? ~NONE : judge.zone());
  }

  @Override
  public int ko() {
    return board.ko() == 0 ? NO_MOVE : first(board.ko());
  }

  @Override
  public boolean isEmpty(int cell) {
    return has(board.empty(), cell);
  }

  @Override
  public boolean isSuicide(int cell, boolean defender) {
    return board.isSuicide(defender ? DEFENDER : ATTACKER, cell);
  }

  @Override
  public boolean isLegal(int cell) {
    return has(fight.legalMoves(), cell);
  }

  @Override
  public int[] rankedMoves() {
    int[] ranked = new int[maxMoves()];
    if (impressions == null) {
      impressions = new MoveOrder(fight, trail, Network.firstImpressions());
    }
    int count = impressions.rank(fight.legalMoves() & ~board.ko(), ranked);
    return Arrays.stream(ranked, 0, count).filter(move -> move != PASS).toArray();
  }

  @Override
  public Game twin(int thread) {
    while (twins.size() < thread) {
      twins.add(newTwin.get());
    }
    FightGame twin = twins.get(thread - 1);
    twin.fight.follow(fight);
    twin.startHere();
    return twin;
  }

  @Override
  public int maxMoves() {
    return board.grid().region().count() + 1;
  }

  @Override
  public int maxPlies() {
    return Fight.MAX_MOVES - 1 - root;
  }

  @Override
  public int moves(int[] out) {
    order.costs().favour(precedents.move());
    int count = order.rank(fight.legalMoves(), out);
    if (examples != null) {
      examples.expect(order);
    }
    return count;
  }

  @Override
  public void estimate(int[] listed, int count, float[] toProve, float[] toRefute) {
    order.costs().estimate(count, toProve, toRefute);
  }

  @Override
  public float chances(int count, float[] out) {
    return order.costs().chances(count, out);
  }

  @Override
  public Prospect prospect() {
    return order.prospect();
  }

  @Override
  public Network network() {
    return network;
  }

  @Override
  public Point point(int cell) {
    return board.grid().region().point(cell);
  }

  @Override
  public int cell(Point point) {
    int cell = board.grid().region().cell(point);
    return cell < Region.MAX_POINTS ? cell : NO_MOVE;
  }

  @Override
  public void play(int move) {
    trail.leave();
    fight.play(move);
    winner = UNEXAMINED;
  }

  @Override
  public void undo() {
    fight.undo();
    winner = UNEXAMINED;
  }

  @Override
  public @Word long key() {
    return fight.key();
  }

  @Override
  public @Word long keyAfter(int move) {
    int mover = fight.mover();
    if (move != PASS && !board.joinsSafety(mover, move) && board.captures(mover, move) == 0) {
      return fight.keyAfterQuietMove(move);
    }
    fight.play(move);
    @Word long key = fight.key();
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
    int room = count(fight.eyes() & ~board.stones(DEFENDER));
    return defenderMoves() ? room : -room;
  }

  @Override
  public boolean isForced() {
    long target = fight.target() & ~board.safe();
    return defenderMoves() && target != 0 && count(board.liberties(target)) == 1;
  }

  @Override
  public @Word long settledZone() {
    if (winner() == fight.mover()) {
      trail.noteWin(NO_MOVE, judge.zone());
    }
    return usesZones && winner() != Judge.NOBODY ? tokens.tokenOf(judge.zone()) : EVERYWHERE;
  }

  @Override
  public @Word long zoneOfWin(int move, @Word long zoneAfter) {
    return tokens.tokenOf(zones.beforeWinningMove(move, tokens.zoneOf(zoneAfter)));
  }

  @Override
  public Refutations newRefutations() {
    return new RefutedMoves(zones, tokens, maxMoves());
  }

  @Override
  public void learn(int winningMove, @Word long zone, @Word long work) {
    if (examples != null) {
      examples.note(winningMove, tokens.zoneOf(zone), work);
    } else {
      precedents.note(winningMove, work);
    }
    if (winningMove != NO_MOVE) {
      trail.noteWin(winningMove, tokens.zoneOf(zone));
    }
    judge.learn(winningMove, tokens.zoneOf(zone));
  }

  private int winner() {
    if (winner == UNEXAMINED) {
      winner = judge.winner(fight.played() == root);
    }
    return winner;
  }
}
