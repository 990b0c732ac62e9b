package org.nakade.tsumego.advice;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.tsumego.audit.Adviser;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.audit.Auditor;
import org.nakade.tsumego.audit.Claim;
import org.nakade.tsumego.audit.PlainBoard;
import org.nakade.tsumego.audit.PlainTactic;
import org.nakade.tsumego.audit.Turn;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.proof.TacticProver;
import org.nakade.tsumego.tactics.Losses;
import org.nakade.tsumego.tactics.Tactic;

/**
 * Audits what the solver says of one position of a tactic. A cell is a point's place in reading
 * order.
 */
public final class TacticAudit {
  private final TacticPath path;
  private final ProverCache provers;
  private final Question question;
  private final BoardSize size;
  private final PlainTactic referee;
  private final Claim claim;

  /**
   * For the claim that one side wins a question.
   *
   * @param first a move that the side to move is said to win with, if any
   */
  public TacticAudit(
      TacticPath path,
      @Nullable Point first,
      Question question,
      boolean defenderWins,
      ProverCache provers) {
    this.path = path;
    this.provers = provers;
    this.question = question;
    size = path.oriented().position().size();
    boolean defenderHasAim = path.tactic().defenderProves(question);
    referee = referee(defenderHasAim);
    Turn start = start();
    claim =
        new Claim(
            first == null
                ? start
                : Objects.requireNonNull(referee.after(start, cell(first), defenderHasAim)),
            defenderHasAim,
            referee,
            defenderWins);
  }

  public Audit run(Budget budget) {
    return AuditPlan.run(
        part -> new Auditor(claim, new Advice(part), provers.memoryBytes()), budget);
  }

  public Point point(int cell) {
    return cell == Turn.PASS ? Point.PASS : new Point(cell % size.width(), cell / size.width());
  }

  private int cell(Point point) {
    return point.isPass() ? Turn.PASS : size.index(point);
  }

  private PlainTactic referee(boolean defenderHasAim) {
    Tactic tactic = path.tactic();
    PlainTactic.Ends ends =
        switch (tactic.kind()) {
          case LINK -> PlainTactic.Ends.LINK;
          case RACE ->
              defenderHasAim ? PlainTactic.Ends.RACE_FOR_RIVAL : PlainTactic.Ends.RACE_FOR_DEFENDER;
          default ->
              tactic.needsAll() ? PlainTactic.Ends.CAPTURE_OF_ALL : PlainTactic.Ends.CAPTURE_OF_ANY;
        };
    return new PlainTactic(
        ends,
        tactic.stones().stream().map(this::cell).toList(),
        ends == PlainTactic.Ends.LINK
            ? List.of(path.patience().cutting())
            : tactic.stones().stream().map(path::enoughFor).toList(),
        path.enter(provers).game().corridor().stream().map(this::cell).collect(Collectors.toSet()));
  }

  /** A reprieve shows only in the turn before, so the captured stone is put back there. */
  private Turn start() {
    Position position = path.oriented().position();
    Losses losses = path.losses();
    Point reprieved = losses.reprieved();
    PlainBoard board = board(position, losses.captured(), null);
    if (reprieved == null) {
      return new Turn(board, path.defenderMoves(), question.threats(), 0, null, Turn.PASS);
    }
    Turn before = new Turn(board(position, Set.of(), reprieved), false, 0, 0, null, Turn.PASS);
    return new Turn(board, true, question.threats(), 0, before, cell(path.oriented().lastMove()));
  }

  private PlainBoard board(Position position, Set<Point> captured, @Nullable Point putBack) {
    Set<Point> atStake = new HashSet<>();
    path.tactic().stones().stream()
        .filter(stone -> !captured.contains(stone))
        .forEach(stone -> atStake.addAll(path.oriented().start().chain(stone)));
    StringBuilder rows = new StringBuilder();
    for (Point point : size.points()) {
      String letters = position.at(point) == path.tactic().defender() ? "XT" : "OR";
      char empty = point.equals(putBack) ? 'T' : '.';
      rows.append(
          position.isEmpty(point) ? empty : letters.charAt(atStake.contains(point) ? 1 : 0));
      rows.append(point.x() == size.width() - 1 ? "\n" : "");
    }
    Point ko = position.koPoint();
    return new PlainBoard(
        rows.toString().lines().toList(), ko == null ? PlainBoard.NO_KO : cell(ko));
  }

  /** The solver's moves, each found afresh from the auditor's stones. */
  private final class Advice implements Adviser {
    private final TacticProver prover = path.enter(provers);
    private final Budget budget;

    Advice(Budget budget) {
      this.budget = budget;
    }

    @Override
    public int winningMove(Turn turn, int hint, List<Integer> tried) {
      if (turn.passes() == 1) {
        return tried.isEmpty() ? Turn.PASS : RESIGN;
      }
      setUp(turn);
      Question asked = new Question(question.aim(), turn.threats());
      int first = hint == NO_IDEA ? Game.NO_MOVE : prover.move(point(hint));
      GameProver.Answer answer = prover.ask(asked, turn.defenderMoves(), first, budget);
      if (!answer.isWin() || answer.move() == Game.NO_MOVE) {
        return answer.wins() == null ? NO_IDEA : RESIGN;
      }
      if (!tried.contains(cell(prover.point(answer.move())))) {
        return cell(prover.point(answer.move()));
      }
      for (int move : prover.candidates(asked, turn.defenderMoves())) {
        int cell = cell(prover.point(move));
        if (!tried.contains(cell)
            && Boolean.TRUE.equals(prover.works(asked, turn.defenderMoves(), move, budget))) {
          return cell;
        }
      }
      return budget.isSpent() ? NO_IDEA : RESIGN;
    }

    @Override
    public int[] likelyMoves(Turn turn) {
      setUp(turn);
      return IntStream.of(
              prover.candidates(new Question(question.aim(), turn.threats()), turn.defenderMoves()))
          .map(move -> cell(prover.point(move)))
          .toArray();
    }

    private void setUp(Turn turn) {
      PlainBoard board = turn.board();
      Colour defender = path.tactic().defender();
      Map<Point, Colour> stones = new HashMap<>();
      for (int cell = 0; cell < board.size(); cell++) {
        if (board.at(cell) != PlainBoard.EMPTY) {
          stones.put(point(cell), board.holds(cell, true) ? defender : defender.opponent());
        }
      }
      Set<Point> captured = new HashSet<>(path.tactic().stones());
      captured.removeIf(
          stone ->
              board.at(cell(stone)) == PlainBoard.AT_STAKE
                  || board.at(cell(stone)) == PlainBoard.RIVAL);
      int reprieve = referee.reprieve(turn);
      prover.setUp(
          Position.of(size, stones),
          board.ko() == PlainBoard.NO_KO ? null : point(board.ko()),
          new Losses(captured, reprieve == Turn.PASS ? null : point(reprieve)));
    }
  }
}
