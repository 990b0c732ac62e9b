package org.nakade.tsumego.audit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The end of a capture, a race or a link on a whole board, by counting liberties.
 *
 * @param stakes a cell of each chain at stake; in a race the defender's comes first
 * @param enough for each the liberties that save it; for a link, those that save a cutting stone
 * @param corridor the cells through which a link may lead
 */
public record PlainTactic(
    Ends ends, List<Integer> stakes, List<Integer> enough, Set<Integer> corridor)
    implements Referee {
  private static final int JOINED_LIBERTIES = 3;
  private static final int NEAR = 2;

  /** How it is won. In a race, only the hunted side can get away. */
  public enum Ends {
    CAPTURE_OF_ANY,
    CAPTURE_OF_ALL,
    RACE_FOR_DEFENDER,
    RACE_FOR_RIVAL,
    LINK
  }

  @Override
  public @Nullable Boolean defenderHasWon(Turn turn, boolean looksForLife) {
    PlainBoard board = turn.board();
    List<Integer> left = stakes.stream().filter(cell -> isAtStake(board, cell)).toList();
    if (ends == Ends.RACE_FOR_DEFENDER || ends == Ends.RACE_FOR_RIVAL) {
      return race(turn, left);
    } else if (left.size() < stakes.size() && reprieve(turn) != Turn.PASS) {
      return null;
    } else if (left.size() < (ends == Ends.CAPTURE_OF_ALL ? 1 : stakes.size())) {
      return false;
    } else if (ends == Ends.LINK) {
      return link(board);
    }
    long safe = left.stream().filter(cell -> isSafe(board, cell)).count();
    return safe >= (ends == Ends.CAPTURE_OF_ALL ? 1 : stakes.size()) ? true : null;
  }

  /** Here two passes always end the game, and a stone that takes back is at stake again. */
  @Override
  public @Nullable Turn after(Turn turn, int move, boolean defenderHasAim) {
    if (move == Turn.PASS && turn.passes() == 1) {
      return new Turn(turn.board(), !turn.defenderMoves(), turn.threats(), 2, turn, move);
    }
    Turn next = turn.after(move, defenderHasAim);
    return next == null || move == Turn.PASS || move != reprieve(turn)
        ? next
        : new Turn(next.board().staking(move), false, next.threats(), 0, turn, move);
  }

  /** The single stone at stake that the last move took in a snapback or a ko, or else the pass. */
  public int reprieve(Turn turn) {
    Turn before = turn.before();
    if (before == null
        || turn.lastMove() == Turn.PASS
        || (ends != Ends.CAPTURE_OF_ANY && ends != Ends.LINK)) {
      return Turn.PASS;
    }
    PlainBoard board = turn.board();
    long taken =
        IntStream.range(0, board.size())
            .filter(
                cell ->
                    board.at(cell) == PlainBoard.EMPTY
                        && before.board().at(cell) != PlainBoard.EMPTY)
            .count();
    return stakes.stream()
        .filter(cell -> taken == 1 && isAtStake(before.board(), cell) && !isAtStake(board, cell))
        .filter(cell -> liberties(board, turn.lastMove()) == 1)
        .findFirst()
        .orElse(Turn.PASS);
  }

  /** In the corridor, or within two steps of a stone at stake or of the last moves. */
  @Override
  public boolean isNear(Turn turn, int cell) {
    PlainBoard board = turn.board();
    Turn before = turn.before();
    Set<Integer> near = Set.of(cell);
    for (int step = 0; step < NEAR; step++) {
      near = withNeighbours(board, near);
    }
    return corridor.contains(cell)
        || near.contains(turn.lastMove())
        || (before != null && near.contains(before.lastMove()))
        || near.stream().anyMatch(other -> isAtStake(board, other));
  }

  private @Nullable Boolean race(Turn turn, List<Integer> left) {
    PlainBoard board = turn.board();
    if (left.isEmpty()) {
      return !turn.defenderMoves();
    } else if (left.size() == 1) {
      return liberties(board, left.get(0)) > 1 ? board.holds(left.get(0), true) : null;
    }
    boolean huntsDefender = ends == Ends.RACE_FOR_DEFENDER;
    return isSafe(board, stakes.get(huntsDefender ? 0 : 1)) ? huntsDefender : null;
  }

  private @Nullable Boolean link(PlainBoard board) {
    int start = stakes.get(0);
    if (reach(board, start, cell -> corridor.contains(cell) && board.holds(cell, true))
        .contains(stakes.get(1))) {
      return liberties(board, start) >= JOINED_LIBERTIES ? true : null;
    }
    IntPredicate isOpen =
        cell ->
            corridor.contains(cell)
                && !(board.holds(cell, false) && liberties(board, cell) >= enough.get(0));
    return reach(board, start, isOpen).contains(stakes.get(1)) ? null : false;
  }

  private boolean isSafe(PlainBoard board, int stake) {
    return liberties(board, stake) >= enough.get(stakes.indexOf(stake));
  }

  private static boolean isAtStake(PlainBoard board, int cell) {
    return board.at(cell) == PlainBoard.AT_STAKE || board.at(cell) == PlainBoard.RIVAL;
  }

  private static long liberties(PlainBoard board, int stone) {
    boolean isDefenders = board.holds(stone, true);
    Set<Integer> chain = reach(board, stone, cell -> board.holds(cell, isDefenders));
    return withNeighbours(board, chain).stream()
        .filter(cell -> board.at(cell) == PlainBoard.EMPTY)
        .count();
  }

  private static Set<Integer> reach(PlainBoard board, int start, IntPredicate mayEnter) {
    Set<Integer> reached = new HashSet<>(List.of(start));
    for (Deque<Integer> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
      for (int next : board.region().neighbours(open.pop())) {
        if (!reached.contains(next) && mayEnter.test(next)) {
          reached.add(next);
          open.push(next);
        }
      }
    }
    return reached;
  }

  private static Set<Integer> withNeighbours(PlainBoard board, Set<Integer> cells) {
    Set<Integer> grown = new HashSet<>(cells);
    cells.forEach(cell -> IntStream.of(board.region().neighbours(cell)).forEach(grown::add));
    return grown;
  }
}
