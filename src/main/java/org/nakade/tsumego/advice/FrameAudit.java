package org.nakade.tsumego.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.go.Region;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.tsumego.audit.Adviser;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.audit.Auditor;
import org.nakade.tsumego.audit.Claim;
import org.nakade.tsumego.audit.PlainBoard;
import org.nakade.tsumego.audit.Referee;
import org.nakade.tsumego.audit.Turn;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Objective;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.FramePath;
import org.nakade.tsumego.proof.FrameProver;
import org.nakade.tsumego.proof.ProverCache;

/** Audits what the solver says of one position of a frame. */
public final class FrameAudit {
  private final FramePath path;
  private final ProverCache provers;
  private final Question question;
  private final Claim claim;

  /**
   * For the claim that one side wins a question.
   *
   * @param first a move that the side to move is said to win with, or {@link Game#NO_MOVE}
   */
  public FrameAudit(
      FramePath path,
      boolean defenderMoves,
      int first,
      Question question,
      boolean defenderWins,
      ProverCache provers) {
    this.path = path;
    this.provers = provers;
    this.question = question;
    Frame frame = path.frame();
    boolean defenderHasAim = question.aim() == Question.Aim.LIFE;
    Turn start = new Turn(board(path), defenderMoves, question.threats(), 0, null, Turn.PASS);
    this.claim =
        new Claim(
            first == Game.NO_MOVE
                ? start
                : Objects.requireNonNull(start.after(first, defenderHasAim)),
            defenderHasAim,
            Referee.ofLife(
                frame.objective() == Objective.ALL_STONES_LIVE ? frame.target().size() : 1),
            defenderWins);
  }

  public Audit run(Budget budget) {
    return AuditPlan.run(this::auditor, budget);
  }

  private Auditor auditor(Budget budget) {
    Adviser adviser = new SolverAdviser(provers.of(path.frame()), question.aim(), budget);
    return new Auditor(claim, adviser, provers.memoryBytes());
  }

  private static PlainBoard board(FramePath path) {
    Frame frame = path.frame();
    Point ko = frame.ko();
    PlainBoard board =
        new PlainBoard(diagram(frame), ko == null ? PlainBoard.NO_KO : frame.region().cell(ko));
    for (FrameProver.Step step : path.steps()) {
      board =
          step.move() == LifeGame.PASS
              ? board.pass()
              : Objects.requireNonNull(board.play(step.move(), step.byDefender()));
    }
    return board;
  }

  private static List<String> diagram(Frame frame) {
    BoardSize size = frame.region().size();
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < size.height(); y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < size.width(); x++) {
        row.append(letter(frame, new Point(x, y)));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  private static char letter(Frame frame, Point point) {
    return switch (frame.region().cell(point)) {
      case Region.FIXED_BLACK -> '#';
      case Region.FIXED_WHITE -> '@';
      case Region.OFF_BOARD -> ' ';
      default -> {
        if (frame.defenders().contains(point)) {
          yield frame.target().contains(point) ? 'T' : 'X';
        }
        yield frame.attackers().contains(point) ? 'O' : '.';
      }
    };
  }
}
