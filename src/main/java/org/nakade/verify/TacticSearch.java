package org.nakade.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.Variation;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.CandidateTactics;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.region.Margin;

/**
 * Looks for the capture, link or race that a tree is about: one that its correct lines win, that
 * passing loses, and that as few of its wrong moves as possible win.
 */
final class TacticSearch {
  private static final int FIRST_NODES = 100;
  private static final int GROWTH = 3;

  /** Once one fits, the others get this many more rounds to fit better. */
  private static final int EXTRA_ROUNDS = 2;

  private static final int MOST_LINES = 24;

  /** A correct line that is lost counts as much as this many wrong moves that win. */
  private static final int LOST_LINE = 3;

  private final CandidateTactics tactics;
  private final boolean endsInKo;
  private final List<List<Play>> correct = new ArrayList<>();
  private final List<List<Play>> wrong = new ArrayList<>();
  private final List<Trial> trials = new ArrayList<>();
  private final Set<List<Point>> unions = new HashSet<>();

  TacticSearch(CandidateTactics tactics, PlayableLines lines, Problem problem) {
    Colour solver = problem.toPlay();
    this.tactics = tactics;
    for (Variation at : lines.correct()) {
      List<Variation> next = lines.after(at);
      if (at.parent() != null && next.stream().noneMatch(Variation::isCorrect)) {
        correct.add(at.line());
      }
      next.stream()
          .filter(move -> move.isWrong() && move.play().colour() == solver)
          .forEach(move -> wrong.add(move.line()));
    }
    Stream.of(correct, wrong)
        .forEach(all -> all.subList(Math.min(MOST_LINES, all.size()), all.size()).clear());
    endsInKo = correct.stream().anyMatch(line -> endsInKo(problem.position(), line));
    tactics.near(correct).forEach(fight -> trials.add(new Trial(fight)));
  }

  /** The one that fits best; null if none does. */
  @Nullable FightPosition find(Budget budget) {
    Trial best = null;
    int roundsLeft = EXTRA_ROUNDS;
    for (long nodes = FIRST_NODES; roundsLeft >= 0 && !budget.isSpent(); nodes *= GROWTH) {
      long before = budget.nodes();
      for (Trial trial : trials) {
        trial.read(nodes, budget);
      }
      trials.removeIf(trial -> trial.isOut);
      boolean hasNew = addUnion() || nodes == FIRST_NODES;
      best =
          trials.stream()
              .filter(Trial::fits)
              .min(Comparator.comparingInt(Trial::misfit).thenComparingInt(Trial::lostMoves))
              .orElse(null);
      if (best != null && best.lostLines() == 0) {
        roundsLeft -= best.misfit() == 0 ? EXTRA_ROUNDS + 1 : 1;
      }
      if (!hasNew && budget.nodes() - before < nodes) {
        break;
      }
    }
    return best == null ? null : best.start;
  }

  private static boolean endsInKo(Position start, List<Play> line) {
    Position position = start;
    for (Play play : line) {
      position = position.play(play.colour(), play.point());
    }
    return position.koPoint() != null;
  }

  /** The opponent may choose which stones to lose, so each correct line may capture others. */
  private boolean addUnion() {
    List<Trial> captures =
        trials.stream()
            .filter(
                trial -> trial.stone() != null && !Boolean.TRUE.equals(trial.known.get(trial.pass)))
            .toList();
    List<List<Play>> left = new ArrayList<>(correct);
    List<Point> stones = new ArrayList<>();
    while (!left.isEmpty()) {
      Trial most =
          captures.stream()
              .max(Comparator.comparingLong(trial -> trial.count(left, true)))
              .orElse(null);
      if (most == null || most.count(left, true) == 0) {
        return false;
      }
      stones.add(Objects.requireNonNull(most.stone()));
      left.removeIf(line -> Boolean.TRUE.equals(most.known.get(line)));
    }
    Collections.sort(stones);
    return stones.size() > 1
        && unions.add(stones)
        && trials.add(new Trial(tactics.captureOfAny(stones)));
  }

  /** What is known of how the tree's lines fare in one tactic. */
  private final class Trial {
    FightPosition start;
    final Role role;
    final List<Play> pass;
    final Map<List<Play>, Boolean> known = new HashMap<>();
    boolean isOut;

    Trial(FightPosition start) {
      this.start = start;
      role = Role.at(start);
      pass = List.of(new Play(role.colour(), Point.PASS));
    }

    /** The ends of lines are the quickest to read, and rule most tactics out. */
    void read(long nodes, Budget budget) {
      correct.forEach(
          line -> wins(line, count(correct, true) > 0 ? nodes : nodes / GROWTH, budget));
      if (count(correct, false) > 0 && start.margin() != Margin.WIDE && isPlayedOut()) {
        // The other side got away by a count of liberties, so more patience may change that.
        start = start.reframed(Margin.WIDE);
        known.values().removeIf(wins -> !wins);
        return;
      }
      isOut = count(correct, false) == correct.size();
      if (count(correct, true) == 0) {
        return;
      }
      isOut = Boolean.TRUE.equals(wins(pass, nodes, budget));
      for (List<Play> line : isOut ? List.<List<Play>>of() : correct) {
        if (Boolean.TRUE.equals(known.get(line)) && winsFromTheStart(line, nodes, budget)) {
          withoutLaterMoves(line).forEach(shorter -> wins(shorter, nodes, budget));
        }
      }
      if (fits()) {
        wrong.forEach(line -> wins(line, nodes, budget));
      }
    }

    /** Goes back along the line, so that each proof builds on the one after it. */
    private boolean winsFromTheStart(List<Play> line, long nodes, Budget budget) {
      for (int length = line.size() - 1; length > 0; length--) {
        if (line.get(length - 1).colour() == role.colour()
            && !Boolean.TRUE.equals(wins(line.subList(0, length), nodes, budget))) {
          return false;
        }
      }
      return true;
    }

    /** Whether the solver's success is one that is played out to the end. */
    private boolean isPlayedOut() {
      Goal goal = role.kind().goal(role.defends());
      return goal != Goal.SAVE && goal != Goal.CUT;
    }

    /** A tactic that the first move settles at once is not what a longer line is about. */
    boolean fits() {
      return Boolean.FALSE.equals(known.get(pass))
          && correct.stream()
              .filter(
                  line ->
                      Boolean.TRUE.equals(known.get(line))
                          && Boolean.TRUE.equals(known.get(line.subList(0, 1))))
              .anyMatch(
                  line ->
                      line.size() < 3
                          ? correct.stream()
                              .allMatch(
                                  other -> other.size() < 3 || !other.get(0).equals(line.get(0)))
                          : count(withoutLaterMoves(line), false) > 0);
    }

    long lostLines() {
      return correct.stream().filter(this::isLost).count();
    }

    /** Of two that each lose a line, the one that explains the longer lines is the likelier. */
    int lostMoves() {
      return correct.stream().filter(this::isLost).mapToInt(List::size).sum();
    }

    /** A line may end in a win only because the opponent played for something else. */
    private boolean isLost(List<Play> line) {
      return !Boolean.TRUE.equals(known.get(line))
          || IntStream.range(1, line.size())
              .anyMatch(length -> Boolean.FALSE.equals(known.get(line.subList(0, length))));
    }

    int misfit() {
      return (int) (LOST_LINE * lostLines() + count(wrong, true));
    }

    long count(List<List<Play>> lines, boolean won) {
      return lines.stream().filter(line -> Objects.equals(known.get(line), won)).count();
    }

    /** A stone of the chain, if it is the capture of just one. */
    @Nullable Point stone() {
      Solution.Stake stake = Objects.requireNonNull(start.stake());
      return stake.goalOf(role.colour()) == Goal.CAPTURE && !stake.takesOne()
          ? stake.target().get(0)
          : null;
    }

    /** The line up to each later move of the solver, with a pass in its place. */
    private List<List<Play>> withoutLaterMoves(List<Play> line) {
      return IntStream.range(1, line.size())
          .filter(i -> line.get(i).colour() == role.colour())
          .mapToObj(i -> Stream.concat(line.subList(0, i).stream(), pass.stream()).toList())
          .toList();
    }

    /** A ko is a success only where a line shows one. */
    private @Nullable Boolean wins(List<Play> line, long nodes, Budget budget) {
      if (!known.containsKey(line) && !budget.isSpent()) {
        Boolean wins =
            Budgets.<@Nullable Boolean>spend(
                budget, 1, nodes, part -> start.after(line).gets(role.colour(), aim(), part));
        if (wins != null) {
          known.put(line, wins);
        }
      }
      return known.get(line);
    }

    private Fate aim() {
      return endsInKo ? Fate.KO : role.best();
    }
  }
}
