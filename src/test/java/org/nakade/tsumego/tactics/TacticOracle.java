package org.nakade.tsumego.tactics;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.game.Question;

/**
 * Solves a tactic on a tiny board by listing every position that can arise and working back from
 * the finished ones. It has no zones and no rule on passes: what is never won is a failure.
 */
final class TacticOracle {
  /** Sets of points are bits in reading order. Side 0 is the defender, which is black. */
  record State(int black, int white, int lost, int ko, int mover, int threats, int reprieve) {
    int stones(int side) {
      return side == 0 ? black : white;
    }
  }

  private static final class Entry {
    final List<Entry> parents = new ArrayList<>(4);
    int childrenToWin = 1;
  }

  private final BoardSize size;
  private final Tactic tactic;
  private final Patience patience;
  private final int prover;
  private final int[] neighbours;
  private final int[] stakes;
  private final int[] enough;
  private final int corridor;
  private final Map<State, Entry> entries = new HashMap<>();
  private final List<State> states = new ArrayList<>();

  TacticOracle(
      Position start, Tactic tactic, Patience patience, List<Point> way, Question question) {
    this.size = start.size();
    this.tactic = tactic;
    this.patience = patience;
    prover = question.aim() == Question.Aim.LIFE && tactic.kind() != StakeKind.CAPTURE ? 0 : 1;
    neighbours = size.points().stream().mapToInt(point -> set(size.neighbours(point))).toArray();
    stakes = tactic.stones().stream().mapToInt(stone -> set(List.of(stone))).toArray();
    enough = tactic.stones().stream().mapToInt(stone -> patience.enough(start, stone)).toArray();
    corridor = set(way);
    int black = set(start.stones(Colour.BLACK));
    int white = set(start.stones(Colour.WHITE));
    entry(new State(black, white, 0, 0, 0, question.threats(), 0));
    entry(new State(black, white, 0, 0, 1, question.threats(), 0));
  }

  /** Returns whether there were no more positions than the limit. */
  boolean solve(int limit) {
    Deque<Entry> won = new ArrayDeque<>();
    for (int i = 0; i < states.size(); i++) {
      State state = states.get(i);
      Entry entry = entries.get(state);
      int winner = winner(state);
      if (states.size() > limit) {
        return false;
      } else if (winner == prover) {
        entry.childrenToWin = 0;
        won.add(entry);
      } else if (winner < 0) {
        int children = 0;
        for (int move = -1; move < size.area(); move++) {
          State child = after(state, move);
          if (child != null) {
            entry(child).parents.add(entry);
            children++;
          }
        }
        entry.childrenToWin = state.mover == prover ? 1 : children;
      }
    }
    while (!won.isEmpty()) {
      won.pop().parents.stream().filter(parent -> --parent.childrenToWin == 0).forEach(won::push);
    }
    return true;
  }

  List<State> states() {
    return states;
  }

  boolean moverWins(State state) {
    return entries.get(state).childrenToWin <= 0 == (state.mover == prover);
  }

  Position position(State state) {
    Map<Point, Colour> stones = new HashMap<>();
    for (Point point : size.points()) {
      if (((state.black | state.white) >> size.index(point) & 1) != 0) {
        stones.put(
            point, (state.black >> size.index(point) & 1) != 0 ? Colour.BLACK : Colour.WHITE);
      }
    }
    return Position.of(size, stones);
  }

  /** Null if the move is illegal; -1 is the pass. */
  State after(State state, int move) {
    int side = state.mover;
    if (move < 0) {
      return new State(state.black, state.white, state.lost, 0, 1 - side, state.threats, 0);
    }
    int stone = 1 << move;
    boolean retakes = stone == state.ko;
    if (((state.black | state.white) & stone) != 0
        || (retakes && state.threats * (side == 0 ? 1 : -1) <= 0)) {
      return null;
    }
    int own = state.stones(side) | stone;
    int other = state.stones(1 - side);
    int captured = other & ~flood(around(~own & ~other) & other, other);
    other &= ~captured;
    if ((around(flood(stone, own)) & ~own & ~other) == 0) {
      return null;
    }
    boolean isKo = Integer.bitCount(captured) == 1 && (neighbours[move] & ~other) == captured;
    int lost = stone == state.reprieve ? 0 : state.lost | captured & IntStream.of(stakes).sum();
    boolean isReprieved =
        tactic.kind() != StakeKind.RACE
            && !tactic.needsAll()
            && state.lost == 0
            && lost == captured
            && Integer.bitCount(captured) == 1
            && Integer.bitCount(around(flood(stone, own)) & ~own & ~other) == 1;
    int threats = state.threats - (retakes ? Integer.signum(state.threats) : 0);
    return new State(
        side == 0 ? own : other,
        side == 0 ? other : own,
        lost,
        isKo ? captured : 0,
        1 - side,
        threats,
        isReprieved ? captured : 0);
  }

  /** Or -1. */
  int winner(State state) {
    if (state.reprieve != 0) {
      return -1;
    }
    return switch (tactic.kind()) {
      case LINK -> winnerOfLink(state);
      case RACE -> winnerOfRace(state);
      default -> winnerOfCapture(state);
    };
  }

  private int winnerOfCapture(State state) {
    long safe =
        IntStream.range(0, stakes.length)
            .filter(i -> (state.lost & stakes[i]) == 0 && liberties(state, stakes[i]) >= enough[i])
            .count();
    if (Integer.bitCount(state.lost) >= (tactic.needsAll() ? stakes.length : 1)) {
      return 1;
    }
    return safe >= (tactic.needsAll() ? 1 : stakes.length) ? 0 : -1;
  }

  private int winnerOfRace(State state) {
    if (state.lost == 0) {
      return liberties(state, stakes[1 - prover]) >= enough[1 - prover] ? 1 - prover : -1;
    } else if (Integer.bitCount(state.lost) == 2) {
      return 1 - state.mover;
    }
    int left = state.lost == stakes[0] ? 1 : 0;
    return liberties(state, stakes[left]) > 1 ? left : -1;
  }

  private int winnerOfLink(State state) {
    if (state.lost != 0) {
      return 1;
    } else if ((flood(stakes[0], state.black & corridor) & stakes[1]) != 0) {
      return liberties(state, stakes[0]) >= 3 ? 0 : -1;
    }
    int open = corridor;
    for (int stone = 1; stone <= state.white; stone <<= 1) {
      if ((state.white & stone) != 0 && liberties(state, stone) >= patience.cutting()) {
        open &= ~stone;
      }
    }
    return (flood(stakes[0], open) & stakes[1]) == 0 ? 1 : -1;
  }

  private int liberties(State state, int stone) {
    int chain = flood(stone, (state.black & stone) != 0 ? state.black : state.white);
    return Integer.bitCount(around(chain) & ~state.black & ~state.white);
  }

  private int flood(int from, int within) {
    int grown = from | around(from) & within;
    return grown == from ? from : flood(grown, within);
  }

  private int around(int points) {
    int around = 0;
    for (int rest = points & (1 << size.area()) - 1; rest != 0; rest &= rest - 1) {
      around |= neighbours[Integer.numberOfTrailingZeros(rest)];
    }
    return around;
  }

  private int set(List<Point> points) {
    return points.stream().mapToInt(point -> 1 << size.index(point)).sum();
  }

  private Entry entry(State state) {
    return entries.computeIfAbsent(
        state,
        unused -> {
          states.add(state);
          return new Entry();
        });
  }
}
