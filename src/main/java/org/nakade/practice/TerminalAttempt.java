package org.nakade.practice;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.practice.MoveJudgement.Mark;
import org.nakade.report.BoardDiagram;
import org.nakade.report.Sentences;
import org.nakade.tsumego.answer.Solution;

/** A player's moves at one problem, shown in text. */
final class TerminalAttempt {
  private final OpenExercise open;
  private final Solution solution;
  private final Coach coach;
  private final Supplier<Allowance> allowances;
  private final PrintWriter out;
  private final List<Point> moves = new ArrayList<>();
  private @Nullable Mark lastMark;

  TerminalAttempt(OpenExercise open, Supplier<Allowance> allowances, PrintWriter out)
      throws UnplayableException {
    this.open = open;
    this.solution = open.solved().solution();
    this.coach = new Coach(open);
    this.allowances = allowances;
    this.out = out;
  }

  Colour player() {
    return solution.toPlay();
  }

  void restart() throws UnplayableException {
    moves.clear();
    lastMark = null;
    out.println(drawPosition().legend());
    out.println(coach.task());
  }

  /** Plays the move that a word names, and returns whether that solves the problem. */
  boolean play(String word) throws UnplayableException {
    Point move =
        solution
            .position()
            .size()
            .parseVertex(word)
            .orElseThrow(
                () ->
                    new UnplayableException("that is no point of the board; help lists the words"));
    checkGoesOn();
    List<Point> longer = new ArrayList<>(moves);
    longer.add(move);
    MoveJudgement judgement = coach.judge(longer, allowances.get());
    if (judgement.mark() == Mark.UNKNOWN) {
      out.println(judgement.text() + " It was taken back.");
      return false;
    }
    Position before = position();
    moves.add(move);
    if (judgement.reply() != null) {
      moves.add(judgement.reply());
    }
    lastMark = judgement.mark();
    if (judgement.refutation().size() > 1) {
      List<Point> line = new ArrayList<>(List.of(move));
      line.addAll(judgement.refutation());
      out.println("\nWhy it does not work:");
      draw(before, line);
      out.println("The board now:");
    }
    drawPosition();
    out.println(judgement.text());
    if (lastMark == Mark.WRONG) {
      out.println("Type undo to try again" + (isPlayersTurn() ? ", or play on to test it." : "."));
    }
    return lastMark == Mark.SOLVED;
  }

  void undo() throws UnplayableException {
    if (moves.isEmpty()) {
      throw new UnplayableException("there is no move to take back");
    }
    moves.subList(moves.size() - (isPlayersTurn() ? 2 : 1), moves.size()).clear();
    lastMark = null;
    drawPosition();
    out.println(coach.task());
  }

  void hint() throws UnplayableException {
    checkGoesOn();
    out.println(coach.hint(moves, allowances.get()).text());
  }

  void showAnswer() {
    draw(solution.position(), ((Solution.Proved) solution.verdict()).line());
    out.println(Sentences.verdict(solution));
  }

  BoardDiagram drawPosition() throws UnplayableException {
    return draw(position(), List.of());
  }

  private void checkGoesOn() throws UnplayableException {
    if (lastMark == Mark.SOLVED || !isPlayersTurn()) {
      throw new UnplayableException("this line is over; type undo, restart or next");
    }
  }

  private boolean isPlayersTurn() {
    return moves.size() % 2 == 0;
  }

  private Position position() throws UnplayableException {
    return open.exercise().replay(moves).get(moves.size());
  }

  /** The region stays the problem's, so that the diagram keeps its size. */
  private BoardDiagram draw(Position position, List<Point> line) {
    Solution.Stake posed = solution.stake();
    Solution.Stake stake =
        posed == null
            ? null
            : new Solution.Stake(
                posed.defender(),
                posed.target().stream().filter(at -> position.at(at) == posed.defender()).toList(),
                posed.region(),
                posed.kind(),
                posed.rival().stream()
                    .filter(at -> position.at(at) == posed.defender().opponent())
                    .toList(),
                posed.takesOne());
    BoardDiagram diagram = new BoardDiagram(position, stake, Play.alternating(player(), line));
    out.println();
    diagram.rows().forEach(out::println);
    if (!diagram.hiddenMoves().isEmpty()) {
      out.println(String.join(" ", diagram.hiddenMoves()));
    }
    out.println();
    return diagram;
  }
}
