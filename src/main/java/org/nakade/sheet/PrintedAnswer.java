package org.nakade.sheet;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.problem.answers.RecordedAnswer;
import org.nakade.report.PlainText;
import org.nakade.report.Sentences;
import org.nakade.report.TaskWords;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;

/**
 * An answer as a book gives it.
 *
 * @param kind null where neither a proof nor the file says what the line achieves
 * @param task what follows "Black to", such as "kill"
 * @param otherMoves first moves that do as well as the line's
 * @param marked the stones that {@code result} speaks of
 * @param target the stones at stake, if those are known
 */
public record PrintedAnswer(
    boolean isProved,
    @Nullable ProblemKind kind,
    String task,
    List<Point> line,
    List<Point> otherMoves,
    String result,
    List<Point> marked,
    List<Point> target) {
  private static final int MOST_OTHER_MOVES = 3;

  /** From a solution that has a move, as it looks in a disguise. */
  static PrintedAnswer proved(Solution solution, Disguise disguise) {
    Solution.Proved proof = (Solution.Proved) solution.verdict();
    Solution.Stake stake = Objects.requireNonNull(solution.stake(), "a proof has a stake");
    boolean defends = solution.toPlay() == stake.defender();
    Colour defender = disguise.apply(stake.defender());
    List<Point> line = proof.line().isEmpty() ? proof.moves().subList(0, 1) : proof.line();
    List<Point> lost = defends ? proof.details().givenUp() : proof.details().kept();
    boolean isTactic = stake.kind() != StakeKind.LIFE;
    String remark =
        (defends ? " This may give up" : " This does not capture")
            + (lost.size() == 1 ? " the marked stone." : " the marked stones.");
    return new PrintedAnswer(
        true,
        isTactic ? ProblemKind.TESUJI : ProblemKind.of(proof.outcome()),
        isTactic
            ? tactic(stake.goalOf(solution.toPlay()), proof.outcome())
            : task(ProblemKind.of(proof.outcome()), defends),
        disguise.apply(withoutLastPasses(line)),
        disguise.apply(others(proof.moves(), line)),
        result(proof, defender, stake.kind(), disguise) + (lost.isEmpty() ? "" : remark),
        disguise.apply(isTactic ? stake.stones() : lost),
        disguise.apply(stake.target()));
  }

  static PrintedAnswer recorded(Problem problem, RecordedAnswer recorded, Disguise disguise) {
    Goal goal = problem.lifeGoal();
    ProblemKind kind =
        switch (recorded.key().aim()) {
          case KO -> ProblemKind.KO;
          case SEKI -> ProblemKind.SEKI;
          case OTHER, RACE -> null;
          default -> goal == null ? null : goal == Goal.LIVE ? ProblemKind.LIVE : ProblemKind.KILL;
        };
    List<Point> others =
        others(recorded.firstMoves(), recorded.line()).stream()
            .filter(move -> problem.position().legality(problem.toPlay(), move) == Legality.LEGAL)
            .toList();
    return new PrintedAnswer(
        false,
        kind,
        kind == null ? "play" : task(kind, goal == Goal.LIVE),
        disguise.apply(withoutLastPasses(recorded.line())),
        disguise.apply(others),
        "",
        List.of(),
        List.of());
  }

  /** The problem's own diagram has no marks, which would give the stones away. */
  private static String tactic(Goal goal, Fate outcome) {
    return outcome == Fate.KO || outcome == Fate.SEKI
        ? task(ProblemKind.of(outcome), false)
        : TaskWords.task(goal).replace("the marked", "some");
  }

  private static String task(ProblemKind kind, boolean defends) {
    return switch (kind) {
      case LIVE -> "live";
      case KILL -> "kill";
      case TESUJI -> "play";
      case KO -> "get a ko";
      case SEKI -> defends ? "live" : "make a seki";
    };
  }

  private static String result(
      Solution.Proved proof, Colour defender, StakeKind about, Disguise disguise) {
    Ko ko = proof.ko();
    EndlessPlay endless = proof.details().endless();
    if (endless != null) {
      return "This makes " + endless.phrase() + ".";
    } else if (ko == null) {
      return Sentences.capitalised(proof.outcome().clauseFor(defender, about)) + ".";
    }
    String kind = (ko.kind() == Ko.Kind.APPROACH ? "An " : "A ") + PlainText.word(ko.kind());
    return kind + " ko; " + disguise.apply(ko.takesFirst()).word() + " takes first.";
  }

  private static List<Point> others(List<Point> moves, List<Point> line) {
    return moves.stream()
        .filter(move -> !move.equals(line.get(0)) && !move.isPass())
        .distinct()
        .limit(MOST_OTHER_MOVES)
        .toList();
  }

  private static List<Point> withoutLastPasses(List<Point> line) {
    int length = line.size();
    while (length > 1 && line.get(length - 1).isPass()) {
      length--;
    }
    return line.subList(0, length);
  }
}
