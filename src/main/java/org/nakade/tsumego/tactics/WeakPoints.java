package org.nakade.tsumego.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.StakeKind;

/** The captures, races and links that a position may hold, before any search. */
public final class WeakPoints {
  /** A chain with more liberties is hunted only in a race. */
  static final int WEAK = 4;

  private static final int MOST_IN_RACE = 9;

  /** Two chains are not asked to be linked if that takes more steps. */
  private static final int FARTHEST_LINK = 4;

  private final Position position;
  private final WholeBoard board;
  private final List<Chain> chains;

  public WeakPoints(Position position) {
    this.position = position;
    board = new WholeBoard(position.size());
    board.setUp(position, null, Colour.BLACK);
    chains =
        IntStream.range(0, board.end())
            .filter(board::hasStone)
            .mapToObj(board::chain)
            .distinct()
            .toList();
  }

  /** Every kind, with each race as one side sees it. */
  public List<Tactic> all(Colour racer) {
    List<Tactic> all = new ArrayList<>(captures());
    all.addAll(doubleAttacks());
    races().forEach(race -> all.add(race.defender() == racer ? race : race.turnedRound()));
    all.addAll(links());
    return all;
  }

  public List<Tactic> captures() {
    return chains.stream()
        .filter(chain -> chain.liberties.length <= WEAK)
        .map(chain -> Tactic.capture(position, name(chain)))
        .toList();
  }

  /** The capture of each chain of one side that is gone or nearly so in a later position. */
  public List<Tactic> weakenedIn(Position later, Colour side) {
    return chains.stream()
        .map(this::name)
        .filter(stone -> position.at(stone) == side)
        .filter(
            stone -> later.at(stone) != side || later.liberties(later.chain(stone)).size() < WEAK)
        .map(stone -> Tactic.capture(position, stone))
        .toList();
  }

  /** The capture of either of two chains that one move can attack together. */
  public List<Tactic> doubleAttacks() {
    return pairs(
        StakeKind.CAPTURE,
        (one, other) ->
            one.side == other.side
                && Math.max(one.liberties.length, other.liberties.length) < WEAK
                && (IntStream.of(one.liberties).anyMatch(other::hasLiberty)
                    || meet(one, other, 2)));
  }

  public List<Tactic> races() {
    return pairs(
            StakeKind.RACE,
            (one, other) ->
                one.side != other.side
                    && Math.min(one.stones.length, other.stones.length) > 1
                    && Math.max(one.liberties.length, other.liberties.length) <= MOST_IN_RACE
                    && Math.abs(one.liberties.length - other.liberties.length) <= WEAK
                    && !isInTheOpen(one)
                    && !isInTheOpen(other)
                    && meet(one, other, 1))
        .stream()
        .filter(race -> race.host(position) == null)
        .toList();
  }

  public List<Tactic> links() {
    return pairs(
        StakeKind.LINK, (one, other) -> one.side == other.side && meet(one, other, FARTHEST_LINK));
  }

  /** Whether it has two ways to gain two liberties, and so to get more than a weak chain has. */
  private boolean isInTheOpen(Chain chain) {
    int plenty = Math.max(WEAK + 1, chain.liberties.length + 2);
    return IntStream.of(chain.liberties)
            .filter(liberty -> board.libertiesAfter(chain.side, liberty, plenty) == plenty)
            .count()
        > 1;
  }

  /** Whether so many steps along lines lead from one to the other. */
  private boolean meet(Chain one, Chain other, int steps) {
    for (int from : one.stones) {
      for (int to : other.stones) {
        Point a = board.point(from);
        Point b = board.point(to);
        if (Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) <= steps) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Tactic> pairs(StakeKind kind, BiPredicate<Chain, Chain> fit) {
    List<Tactic> tactics = new ArrayList<>();
    for (int i = 0; i < chains.size(); i++) {
      for (Chain other : chains.subList(i + 1, chains.size())) {
        if (fit.test(chains.get(i), other)) {
          tactics.add(Tactic.of(kind, position, List.of(name(chains.get(i)), name(other)), false));
        }
      }
    }
    return tactics;
  }

  private Point name(Chain chain) {
    return board.point(chain.name());
  }
}
