package org.nakade.gtp.commands;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.gtp.player.EngineState;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.game.Question;

/** What the side to move gets of one aim, as GNU Go numbers it, and the move that gets it. */
record ResultCode(int code, Point move) {
  static final int SUCCEEDS = 1;
  static final ResultCode FAILURE = new ResultCode(0, Point.PASS);

  /** A ko in which the opponent has to find the first threat, and one in which the mover has. */
  private static final int GOOD_KO = 2;

  private static final int BAD_KO = 3;
  private static final double PROOF_SHARE = 0.4;

  /** For a side, where an outcome was proved. */
  static ResultCode of(Solution.Proved proved, Role role) {
    Point move = proved.moves().isEmpty() ? Point.PASS : proved.moves().get(0);
    if (proved.outcome() == Fate.KO) {
      Ko ko = proved.ko();
      return new ResultCode(ko != null && ko.behind() != role.colour() ? GOOD_KO : BAD_KO, move);
    }
    return role.fails(proved.outcome()) ? FAILURE : new ResultCode(SUCCEEDS, move);
  }

  /** The codes cannot say "unknown", so without a proof the likeliest line decides. */
  static ResultCode of(FightPosition fight, Question.Aim aim, Budget budget) {
    int own = fight.toPlay() == fight.defender() ? Question.MANY : -Question.MANY;
    Point clean = winner(fight, new Question(aim, -own), budget);
    if (clean != null) {
      return new ResultCode(SUCCEEDS, clean);
    }
    Point withThreats = proved(fight, new Question(aim, own), budget);
    if (withThreats == null) {
      return FAILURE;
    }
    Point even = winner(fight, new Question(aim, 0), budget);
    return even == null ? new ResultCode(BAD_KO, withThreats) : new ResultCode(GOOD_KO, even);
  }

  boolean fails() {
    return code == 0;
  }

  /** A code, followed by the move unless it is 0. */
  String reply(EngineState state) {
    return fails() ? "0" : code + " " + state.vertex(move);
  }

  private static @Nullable Point winner(FightPosition fight, Question question, Budget budget) {
    Boolean wins =
        Budgets.<@Nullable Boolean>spend(
            budget,
            PROOF_SHARE,
            Budget.ANY_NODES,
            part -> fight.wins(fight.toPlay(), question, part));
    return wins == null
        ? Budgets.<@Nullable Point>spend(
            budget, Budgets.STEP_SHARE, Budget.ANY_NODES, part -> fight.guess(question, part))
        : proved(fight, question, budget);
  }

  private static @Nullable Point proved(FightPosition fight, Question question, Budget budget) {
    return Budgets.<@Nullable Point>spend(
        budget,
        Budgets.STEP_SHARE,
        Budget.ANY_NODES,
        part ->
            Boolean.TRUE.equals(fight.wins(fight.toPlay(), question, part))
                ? Objects.requireNonNullElse(fight.winningMove(question, part), Point.PASS)
                : null);
  }
}
