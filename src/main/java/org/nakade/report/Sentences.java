package org.nakade.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.answers.TreeEdit;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.Repair;
import org.nakade.verify.Verification;

/** A verdict in a player's words. */
public final class Sentences {
  private final BoardSize size;
  private final Colour toPlay;
  private final Colour defender;
  private final Solution.Stake stake;
  private final Position position;

  private Sentences(Solution solution) {
    size = solution.position().size();
    toPlay = solution.toPlay();
    position = solution.position();
    stake = Objects.requireNonNull(solution.stake(), "a proof has a stake");
    defender = stake.defender();
  }

  public static String verdict(Solution solution) {
    if (solution.verdict() instanceof Solution.Unknown unknown) {
      return "Unknown. " + PlainText.of(unknown.message()) + guess(solution, unknown);
    }
    return new Sentences(solution).proof((Solution.Proved) solution.verdict());
  }

  /** Sentences that each start with a space, or nothing without a guess. */
  static String guess(Solution solution, Solution.Unknown unknown) {
    Point guess = unknown.guess();
    if (guess == null) {
      return "";
    }
    String move = " The best guess is " + solution.position().size().vertex(guess);
    Solution.Outlook outlook = unknown.outlook();
    Solution.Stake stake = solution.stake();
    return outlook == null || stake == null
        ? move + "."
        : "%s, with a chance of about %d%%. It seems that %s, but none of this is proved."
            .formatted(
                move, Math.round(100 * outlook.confidence()), stake.clause(outlook.outcome()));
  }

  /** What went wrong on the way to the position, if anything did, and then the verdict. */
  static List<String> paragraphs(Answer.Searched answer) {
    Mistake mistake = answer.mistake();
    Solution solution = answer.solution();
    return mistake == null || solution.stake() == null
        ? List.of(verdict(solution))
        : List.of(new Sentences(solution).reproof(mistake), verdict(solution));
  }

  private String reproof(Mistake mistake) {
    Point move = mistake.play().point();
    Point better = mistake.better();
    String pupil = mistake.play().colour().word();
    return "%s %s%s is wrong: after it %s, but %s %s."
        .formatted(
            pupil,
            size.vertex(move),
            mistake.number() == 1 ? "" : ", move " + mistake.number() + ",",
            fate(mistake.outcome()),
            better.isPass()
                ? "if " + pupil + " plays elsewhere"
                : "after " + pupil + " " + size.vertex(better),
            fate(mistake.betterOutcome()));
  }

  /** The first move and what it gets, for a proved solution. */
  static String brief(Solution solution) {
    Solution.Proved proved = (Solution.Proved) solution.verdict();
    Sentences words = new Sentences(solution);
    return proved.moves().isEmpty()
        ? "If " + solution.toPlay().word() + " starts, " + words.fate(proved.outcome()) + "."
        : words.achievement(proved) + " with " + words.alternatives(proved.moves()) + ".";
  }

  /** What there is to say of checked answers besides the findings. */
  public static String verdict(Answer.Checked answer) {
    Verification result = answer.verification();
    Solution.Stake stake = result.stake();
    Fate outcome = result.outcome();
    String message = result.message();
    List<String> sentences = new ArrayList<>();
    if (result.verdict() == Verification.Verdict.CONFIRMED) {
      sentences.add("Every line marked correct is proved.");
    }
    if (stake != null && outcome != null && !answer.isUnknown()) {
      sentences.add("With best play " + stake.clause(outcome) + ".");
    }
    if (message != null) {
      sentences.add(PlainText.of(message));
    }
    if (!answer.known().isEmpty()) {
      sentences.add(
          "Left out as known: " + PlainText.count(answer.known().size(), "finding") + ".");
    }
    sentences.add("Answer marks: " + PlainText.of(result.marks()) + ".");
    return String.join(" ", sentences);
  }

  /** The changes of a repair, and what it has left; nothing if there was no need of one. */
  static List<String> repair(Verification result) {
    Repair repair = result.repair();
    List<String> sentences = new ArrayList<>();
    if (repair == null) {
      return sentences;
    }
    repair.changes().forEach(change -> sentences.add(change(change)));
    sentences.addAll(unmended(repair));
    return sentences;
  }

  static String change(TreeEdit change) {
    return "Changed: " + PlainText.of(change.message());
  }

  static List<String> unmended(Repair repair) {
    List<String> sentences = new ArrayList<>();
    repair
        .remaining()
        .forEach(left -> sentences.add("Not mended: " + PlainText.of(left.message())));
    if (repair.message() != null && !(repair.changes().isEmpty() && sentences.isEmpty())) {
      sentences.add("After the repair: " + PlainText.of(repair.message()));
    }
    return sentences;
  }

  static String finding(AnswerFinding finding) {
    return capitalised(PlainText.word(finding.severity())) + ": " + PlainText.of(finding.message());
  }

  private String proof(Solution.Proved proved) {
    List<String> sentences = new ArrayList<>();
    Fate ifPass = proved.ifPass();
    boolean settled = proved.moves().isEmpty() && ifPass == proved.outcome();
    if (!proved.moves().isEmpty()) {
      sentences.add(achievement(proved) + " with " + alternatives(proved.moves()) + ".");
      sentences.addAll(sacrifice(proved));
      if (stake.kind() != StakeKind.LIFE && proved.outcome() == Fate.SEKI) {
        sentences.add("Then " + fate(Fate.SEKI) + ".");
      }
    } else if (settled) {
      sentences.add(capitalised(fate(proved.outcome())) + ", whoever plays first.");
    } else {
      sentences.add(capitalised(fate(proved.outcome())) + "; no move does better than a pass.");
    }
    if (proved.ko() != null) {
      sentences.add(grade(proved.ko()));
    }
    if (ifPass == null) {
      sentences.add("What follows if " + toPlay.word() + " passes was not proved.");
    } else if (!settled) {
      sentences.add("If " + toPlay.word() + " passes, " + fate(ifPass) + ".");
    }
    if (proved.everyMove() && !proved.moves().isEmpty()) {
      sentences.add("No other move does as well.");
    }
    return String.join(" ", sentences);
  }

  /** The stones that the mover does not get, if there are any. */
  private List<String> sacrifice(Solution.Proved proved) {
    boolean defends = toPlay == defender;
    List<Point> stones = defends ? proved.details().givenUp() : proved.details().kept();
    String named = stones.stream().map(size::vertex).collect(Collectors.joining(", "));
    List<String> sentences = new ArrayList<>();
    if (!stones.isEmpty()) {
      sentences.add(
          defends ? "This may give up " + named + "." : "This does not capture " + named + ".");
    }
    List<Point> kept = proved.details().kept();
    if (defends && !kept.isEmpty() && kept.size() + stones.size() < stake.target().size()) {
      String proven = kept.stream().map(size::vertex).collect(Collectors.joining(", "));
      sentences.add("It keeps " + proven + "; whether it keeps the other stones was not proved.");
    }
    return sentences;
  }

  private String achievement(Solution.Proved proved) {
    Fate outcome = proved.outcome();
    EndlessPlay endless = proved.details().endless();
    if (endless != null) {
      return toPlay.word() + " makes " + endless.phrase();
    }
    boolean defends = toPlay == defender;
    if (stake.kind() != StakeKind.LIFE && outcome != Fate.KO) {
      return toPlay.word()
          + " "
          + (outcome == Fate.SEKI ? "holds its own" : TaskWords.deed(stake, position, toPlay));
    }
    return toPlay.word()
        + switch (outcome) {
          case DEAD -> defends ? " dies, even" : " kills";
          case KO -> " gets a ko";
          case SEKI -> defends ? " lives in seki" : " makes seki";
          case ALIVE -> defends ? " lives" : " cannot kill, even";
        };
  }

  private String fate(Fate outcome) {
    return stake.clause(outcome);
  }

  private static String grade(Ko ko) {
    String kind = (ko.kind() == Ko.Kind.APPROACH ? "an " : "a ") + PlainText.word(ko.kind());
    String needs =
        PlainText.count(ko.threats(), "more ko threat") + " than " + ko.behind().opponent().word();
    if (ko.approachMoves() > 0) {
      needs = PlainText.count(ko.approachMoves(), "approach move") + " and " + needs;
    }
    return "It is %s ko: %s takes first, and %s needs %s to win it."
        .formatted(kind, ko.takesFirst().word(), ko.behind().word(), needs);
  }

  private String alternatives(List<Point> moves) {
    List<String> vertices = moves.stream().map(size::vertex).toList();
    int last = vertices.size() - 1;
    return last == 0
        ? vertices.get(0)
        : String.join(", ", vertices.subList(0, last)) + " or " + vertices.get(last);
  }

  public static String capitalised(String clause) {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
  }
}
