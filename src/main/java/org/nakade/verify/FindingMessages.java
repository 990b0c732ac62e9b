package org.nakade.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Legality;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.verify.AnswerFinding.Kind;

/** The verifier's sentences. None holds text from a file. */
final class FindingMessages {
  static final String NOT_PROVED = "was not proved within the limit";
  static final String TOO_OPEN = "leads out into the open, where the fight is too large to read";
  static final String NOT_CONFIRMED =
      "falls short in a narrow region, but a wider one was too large or too slow to confirm that";
  static final String OTHER_STONES = "gives up the stones at stake, but may live with others";
  static final String OTHER_GAIN =
      "does not win what the other lines do, but may gain something else";

  static final String NO_TACTIC =
      "No stones were found for which the answer does that. Name them with --target.";
  static final String UNSOLVED = "Not proved within the limit.";
  static final String OPEN_POSITION = "The position is too open for a proof.";
  static final String UNMARKED = "No line is marked correct.";
  static final String NO_ANSWERS = "No answer is recorded.";
  static final String OTHER_AIM =
      "The problem's words ask for something other than life and death, and no capture, link or race was found that its answer wins.";
  static final String WARNINGS_UNFINISHED =
      "The search for other moves that work did not finish within the limit.";

  static final String REVIEW_UNFINISHED = "The review did not finish within the limit.";
  static final String WALL_UNREAD =
      " The whole tree is played inside the eye space, so the wall was taken to be safe.";
  static final String NO_GROUP = "This is no life-and-death problem: no group is surrounded.";

  private static final String OTHER_POINT =
      " The problem's point seems to be something else, such as good shape or the endgame.";

  private final BoardSize size;
  private final LineWords words;
  private final Role role;
  private final String solver;

  FindingMessages(BoardSize size, Role role) {
    this.size = size;
    this.words = new LineWords(size);
    this.role = role;
    this.solver = role.colour().word();
  }

  static String illegal(BoardSize size, List<Play> line, Legality legality) {
    Play last = line.get(line.size() - 1);
    String where = size.contains(last.point()) ? " at " + size.vertex(last.point()) : "";
    return "Move %d of a line marked correct, %s's%s, is illegal: %s."
        .formatted(line.size(), last.colour().word(), where, legality.reason());
  }

  static String obstacle(String reason) {
    return "A line marked correct cannot be followed to its end: " + reason + ".";
  }

  String doubt(List<Play> line, String reason) {
    return "The correct line " + words.vertices(line) + " " + reason + ".";
  }

  String shortfall(
      List<Play> line, List<Play> play, Fate outcome, Fate aim, @Nullable Point instead) {
    String better =
        instead == null
            ? " With best play " + fate(aim) + "."
            : " With " + size.vertex(instead) + " instead, " + fate(aim) + ".";
    String result = outcome == Fate.KO ? "it is only a ko" : fate(outcome);
    return words.move(line)
        + " is marked correct, but "
        + words.after(play)
        + result
        + "."
        + better;
  }

  String works(Kind kind, List<Play> line, Fate outcome, @Nullable Play putOff) {
    String status = kind == Kind.WRONG_MOVE_WORKS ? " is marked wrong" : " is not listed";
    String delay =
        putOff == null ? "" : " It may only put off " + size.vertex(putOff.point()) + ".";
    return words.move(line) + status + ", but works as well: " + fate(outcome) + "." + delay;
  }

  String noRefutation(List<Play> line, List<Play> play, Fate outcome) {
    return words.move(line)
        + " does not refute a line marked wrong: "
        + words.after(play)
        + fate(outcome)
        + ".";
  }

  String unreachable(Fate outcome) {
    String result = outcome == Fate.KO ? "it is only a ko" : fate(outcome);
    return "The stated goal cannot be reached: with " + solver + "'s best play " + result + ".";
  }

  String noMoveNeeded(Fate outcome) {
    return "No move is needed: " + fate(outcome) + " even if " + solver + " plays elsewhere.";
  }

  String notAProblem(Fate outcome) {
    return "There is nothing to solve: " + fate(outcome) + ", whoever plays first.";
  }

  /** Why a recorded answer that does not fit the likeliest stake is not blamed. */
  String misfit(AnswerFit fit, StakeSearch search) {
    String fate = fate(fit.outcome());
    String found =
        fit.needsMove()
            ? "In the region that was read "
                + fate
                + " with best play, but not after the recorded answer."
            : "In the region that was read " + fate + ", whoever plays first.";
    return found
        + (search.areConclusive()
            ? OTHER_POINT
            : " A wider region might change that. " + search.obstacle());
  }

  private String fate(Fate outcome) {
    return role.clause(outcome);
  }
}
