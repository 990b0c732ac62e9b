package org.nakade.problem;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.RecordedLines.Step;

/** Marks the variations as correct or wrong, line by line, by one convention. */
final class Marker {
  /**
   * What a line has been told so far.
   *
   * @param sign the last sign that still holds
   * @param followsBlunder whether the opponent made a move marked bad before any was marked good
   */
  private record Told(Sign sign, boolean followsBlunder) {}

  private final RecordedLines lines;
  private final Marks marks;
  private final @Nullable Goal goal;
  private final Conventions conventions;

  Marker(RecordedLines lines, Marks marks, @Nullable Goal goal) {
    this.lines = lines;
    this.marks = marks;
    this.goal = goal;
    this.conventions = new Conventions(lines);
  }

  void mark() {
    if (marks == Marks.STATUS) {
      Statuses.mark(lines, goal);
      return;
    }
    Sign unmarked = ofUnmarkedLines();
    Map<Step, Told> told = new HashMap<>();
    told.put(
        lines.top(), new Told(marks == Marks.MAIN_LINE ? Sign.CORRECT_ONWARD : Sign.NONE, false));
    noteForcedChoice(lines.top());
    for (Step step : lines.steps()) {
      Told now = next(told.getOrDefault(step.before, new Told(Sign.NONE, false)), step);
      told.put(step, now);
      noteForcedChoice(step);
      Sign sign = step.endsLine() ? now.sign().or(unmarked) : now.sign();
      if (sign == Sign.WRONG) {
        step.variation.markWrong();
      } else if (step.hasMoved()
          && (isMarkedHere(step, sign) || (sign.isCorrect() && step.endsLine()))) {
        step.variation.markCorrect();
      }
      if (sign == Sign.CORRECT) {
        // What follows the mark shows how play might go on, and claims nothing.
        told.put(step, new Told(Sign.NEUTRAL, now.followsBlunder()));
      }
    }
  }

  private boolean isMarkedHere(Step step, Sign sign) {
    return sign.isCorrect() && conventions.sign(marks, step).isCorrect();
  }

  private Told next(Told before, Step step) {
    Sign own = conventions.sign(marks, step);
    if (before.sign() == Sign.WRONG) {
      return before;
    }
    boolean followsBlunder =
        before.followsBlunder() || (step.node.has("BM") && before.sign() == Sign.NONE);
    if (own.isCorrect() && followsBlunder && marks == Marks.TE_BM) {
      return new Told(Sign.NEUTRAL, true);
    }
    boolean leavesMainLine = before.sign() == Sign.CORRECT_ONWARD && !isMainLine(step);
    Sign aside = marks == Marks.MAIN_LINE ? Sign.NONE : Sign.NEUTRAL;
    return new Told(own.or(leavesMainLine ? aside : before.sign()), followsBlunder);
  }

  /** A first variation without a move, which only shows the position, does not count. */
  private static boolean isMainLine(Step step) {
    return step.before == null
        || step.before.next.stream()
            .filter(sibling -> sibling.play != null || !sibling.next.isEmpty())
            .findFirst()
            .map(first -> first == step)
            .orElse(true);
  }

  private Sign ofUnmarkedLines() {
    return switch (marks) {
      case WV ->
          conventions.finds(lines, Marks.WORDS, Sign::isCorrect) ? Sign.NEUTRAL : Sign.CORRECT;
      case TRIANGLE -> Sign.CORRECT;
      case WORDS, TE_BM ->
          conventions.finds(lines, marks, sign -> sign == Sign.WRONG) ? Sign.NEUTRAL : Sign.WRONG;
      case RIGHT, PLUS, STATUS, GB, MAIN_LINE -> Sign.WRONG;
    };
  }

  private void noteForcedChoice(Step step) {
    if (marks == Marks.RIGHT && step.text("C").contains("FORCE")) {
      step.variation.allowOnlyListedMoves();
    }
  }
}
