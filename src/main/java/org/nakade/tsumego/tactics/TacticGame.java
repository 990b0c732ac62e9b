package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.WholeBoard.ATTACKER;
import static org.nakade.tsumego.tactics.WholeBoard.DEFENDER;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Refutations;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Recorder;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.MoveCosts;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PositionGraph;

/** Joins the turns, the finish, the zones and the move order of a tactic into one game. */
public final class TacticGame implements GoGame {
  private static final int UNEXAMINED = -2;

  /** A chain that could get away is often shown sooner to be safe where it stands. */
  private static final float MOST_DOUBT_OF_PASS = 1;

  private final Tactic tactic;
  private final Duel duel;
  private final WholeBoard board;
  private final Finish finish;
  private final @Nullable Corridor corridor;
  private final @Nullable LibertyCount count;
  private final @Nullable Hunt hunt;
  private final DuelZones zones;
  private final ZoneStore store;
  private final @Nullable DuelPatterns patterns;
  private final DuelTrail trail;
  private final DuelGraph graphs;
  private final Network network;
  private final Evaluator evaluator;
  private final MoveCosts costs;
  private final boolean usesZones;
  private final long salt;
  private @Nullable DuelExamples examples;
  private int root;
  private long rootZone = EVERYWHERE;
  private int winner = UNEXAMINED;

  /** Works out the zone of that winner. */
  private LongSupplier reason = () -> EVERYWHERE;

  /** What counts as safe, and the corridor of a link, are fixed by this position. */
  public TacticGame(
      Position position,
      Tactic tactic,
      Patience patience,
      Set<Shortcut> shortcuts,
      Network network,
      ZoneStore store) {
    this.tactic = tactic;
    this.network = network;
    this.store = store;
    duel = new Duel(position, tactic);
    board = duel.board;
    if (tactic.kind() == StakeKind.LINK) {
      corridor =
          new Corridor(board, duel.stake(0), duel.stake(1), patience.detour(), patience.cutting());
      finish = new Link(duel, corridor);
      count = null;
      hunt = null;
    } else {
      int[] enough = new int[duel.stakes()];
      Arrays.setAll(enough, stake -> patience.enough(position, tactic.stones().get(stake)));
      hunt = new Hunt(duel, tactic, enough);
      corridor = null;
      finish = hunt;
      count = shortcuts.contains(Shortcut.LIBERTY_COUNT) ? new LibertyCount(duel, hunt) : null;
    }
    zones = new DuelZones(duel, finish);
    usesZones = shortcuts.contains(Shortcut.ZONES);
    patterns = shortcuts.contains(Shortcut.PATTERNS) ? new DuelPatterns(duel, finish, store) : null;
    trail = new DuelTrail(duel);
    graphs = new DuelGraph(duel, finish, trail, tactic.kind());
    evaluator = network.newEvaluator();
    costs = new MoveCosts(network, MOST_DOUBT_OF_PASS);
    salt = store.newSalt();
  }

  /** Goes to a later position of the fight. */
  public void setUp(Position position, @Nullable Point ko, Losses losses) {
    board.setUp(position, ko, tactic.defender());
    duel.lose(losses.captured()::contains, losses.reprieved());
    startHere();
  }

  /** The points through which a link may lead; none for another tactic. */
  public List<Point> corridor() {
    return corridor == null ? List.of() : points(IntStream.of(corridor.cells()));
  }

  /** The empty points near the fight. */
  public List<Point> surroundings() {
    int nodes = finish.winner() == Finish.NOBODY ? graphs.build().nodes() - 1 : 0;
    return points(IntStream.of(graphs.cells()).limit(nodes).filter(cell -> !board.hasStone(cell)));
  }

  /** The points on which a move could change the result that a search has just proved. */
  public List<Point> zone() {
    Zone zone = store.zoneOf(winner() == Finish.NOBODY ? rootZone : settledZone());
    zone.allowOneMove();
    return points(zone.pinned.stream().filter(cell -> board.at(cell) != WholeBoard.EDGE));
  }

  @Override
  public void ask(Question question, boolean defenderMoves) {
    duel.ask(
        tactic.defenderProves(question) ? DEFENDER : ATTACKER,
        question.threats(),
        defenderMoves ? DEFENDER : ATTACKER);
    startHere();
  }

  @Override
  public void startHere() {
    root = board.played();
    rootZone = EVERYWHERE;
    winner = UNEXAMINED;
  }

  @Override
  public void recordTo(Recorder recorder) {
    examples = new DuelExamples(duel, graphs, recorder);
    costs.explore(recorder.exploration());
  }

  @Override
  public Point point(int cell) {
    return board.point(cell);
  }

  @Override
  public int cell(Point point) {
    return board.cell(point);
  }

  @Override
  public boolean defenderMoves() {
    return duel.mover() == DEFENDER;
  }

  @Override
  public List<Point> looseStones(boolean defender) {
    int side = defender ? DEFENDER : ATTACKER;
    return points(IntStream.range(0, board.end()).filter(cell -> board.at(cell) == side));
  }

  @Override
  public int ko() {
    return board.ko();
  }

  @Override
  public boolean isLegal(int cell) {
    return duel.isLegal(cell);
  }

  /** Those near the fight, unless it is over. */
  @Override
  public int[] rankedMoves() {
    int[] ranked = new int[maxMoves()];
    int listed = finish.winner() == Finish.NOBODY || duel.reprieve() != NO_MOVE ? moves(ranked) : 0;
    return Arrays.stream(ranked, 0, listed).filter(move -> move != PASS && move != ko()).toArray();
  }

  @Override
  public int maxMoves() {
    return PositionGraph.MOST_NODES;
  }

  @Override
  public int maxPlies() {
    return WholeBoard.MAX_MOVES - 2 - root;
  }

  @Override
  public int moves(int[] out) {
    if (duel.reprieve() != NO_MOVE) {
      out[0] = PASS;
      out[1] = duel.reprieve();
      return duel.isLegal(out[1]) ? 2 : 1;
    }
    PositionGraph graph = graphs.build();
    int[] cells = graphs.cells();
    cells[graph.moves()] = PASS;
    Forecast forecast = evaluator.evaluate(graph);
    if (examples != null) {
      examples.expect(graph, forecast);
    }
    return costs.rank(forecast, cells, graph.moves(), duel.passes() == 1, duel.key(), out);
  }

  @Override
  public float chances(int count, float[] out) {
    if (duel.reprieve() != NO_MOVE) {
      Arrays.fill(out, 0, count, 0.5f / count);
      return 0.5f;
    }
    return costs.chances(count, out);
  }

  @Override
  public void estimate(int[] listed, int moves, float[] toProve, float[] toRefute) {
    if (duel.reprieve() != NO_MOVE) {
      Arrays.fill(toProve, 0, moves, 1);
      Arrays.fill(toRefute, 0, moves, 1);
    } else {
      costs.estimate(moves, toProve, toRefute);
    }
  }

  @Override
  public Network network() {
    return network;
  }

  @Override
  public void play(int move) {
    trail.leave();
    duel.play(move);
    winner = UNEXAMINED;
  }

  @Override
  public void undo() {
    duel.undo();
    winner = UNEXAMINED;
  }

  @Override
  public long key() {
    return duel.key() ^ salt;
  }

  @Override
  public long keyAfter(int move) {
    return duel.keyAfter(move) ^ salt;
  }

  @Override
  public int lowerBound() {
    return winner() == duel.mover() ? 1 : -1;
  }

  @Override
  public int upperBound() {
    return winner() == 1 - duel.mover() ? -1 : 1;
  }

  @Override
  public long settledZone() {
    return winner() == Finish.NOBODY ? EVERYWHERE : reason.getAsLong();
  }

  @Override
  public long zoneOfWin(int move, long zoneAfter) {
    Zone zone = store.zoneOf(zoneAfter);
    zones.beforeWinningMove(move, zone);
    return store.tokenOf(zone, board);
  }

  @Override
  public Refutations newRefutations() {
    return new DuelRefutations(duel, zones, store, usesZones);
  }

  @Override
  public void learn(int winningMove, long zone, long work) {
    rootZone = board.played() == root ? zone : rootZone;
    if (duel.reprieve() != NO_MOVE) {
      return;
    }
    if (examples != null) {
      examples.note(winningMove, store.zoneOf(zone), work);
    }
    if (winningMove != NO_MOVE) {
      trail.noteWin(winningMove, store.zoneOf(zone));
    }
    if (patterns != null) {
      patterns.add(winningMove == NO_MOVE ? 1 - duel.mover() : duel.mover(), zone);
    }
  }

  @Override
  public void learnOpen(int bestMove, float ratio, long work) {
    if (examples != null && duel.reprieve() == NO_MOVE) {
      examples.noteOpen(bestMove, ratio, work);
    }
  }

  private int winner() {
    if (winner == UNEXAMINED) {
      winner = judge();
    }
    return winner;
  }

  /** At the root, a win that takes a move is left to the search, which names it. */
  private int judge() {
    int finished = finish.winner();
    if (duel.reprieve() != NO_MOVE) {
      return Finish.NOBODY;
    } else if (finished != Finish.NOBODY) {
      return wins(finished, zone -> finish.explainWin(finished, zone));
    } else if (duel.passes() == 2) {
      return wins(1 - duel.prover(), zone -> zone.pin(new int[] {Zone.AIM, Zone.LAST_PASS}));
    } else if (duel.sacrifices() > Duel.MOST_SACRIFICES) {
      return wins(1 - duel.prover(), zone -> zone.pin(new int[] {Zone.AIM, Zone.THREATS}));
    } else if (board.played() == root) {
      return Finish.NOBODY;
    }
    LibertyCount counting = count;
    if (counting != null && duel.passes() == 0 && counting.proverWins()) {
      return wins(duel.prover(), counting::explain);
    }
    int escape = hunt == null || count == null ? NO_MOVE : hunt.escape();
    if (escape != NO_MOVE) {
      return wins(duel.mover(), zone -> explainWinWith(escape, zone));
    }
    DuelPatterns.Pattern pattern = patterns == null ? null : patterns.find();
    if (pattern == null) {
      return Finish.NOBODY;
    }
    reason = () -> store.fitted(pattern.zone, board);
    return pattern.winner;
  }

  private void explainWinWith(int move, Zone zone) {
    int side = duel.mover();
    duel.play(move);
    finish.explainWin(side, zone);
    zones.close(side, zone);
    duel.undo();
    zones.beforeWinningMove(move, zone);
  }

  private int wins(int side, Consumer<Zone> why) {
    reason =
        () -> {
          Zone zone = new Zone();
          why.accept(zone);
          zones.close(side, zone);
          return store.tokenOf(zone, board);
        };
    return side;
  }

  private List<Point> points(IntStream cells) {
    return cells.sorted().mapToObj(board::point).toList();
  }
}
