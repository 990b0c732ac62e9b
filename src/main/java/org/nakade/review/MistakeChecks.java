package org.nakade.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.answers.Variation;
import org.nakade.search.Rounds;
import org.nakade.tsumego.ConfirmedOutcome;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.answer.Fate;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.AnswerFinding.Kind;
import org.nakade.verify.LineWords;
import org.nakade.verify.ProvedTree;

/**
 * Looks for mistakes that the tree does not refute, or does not have although many would try them.
 */
final class MistakeChecks {
  private static final int LIKELY_MOVES = 3;

  /** Playing the answer's moves in the wrong order is a mistake only of its first few. */
  private static final int OPENING_MOVES = 3;

  private final ProvedTree tree;
  private final LineWords words;
  private final Consumer<AnswerFinding> findings;

  MistakeChecks(ProvedTree tree, Consumer<AnswerFinding> findings) {
    this.tree = tree;
    this.words = tree.words();
    this.findings = findings;
  }

  void addTo(Rounds rounds) {
    for (Variation at : tree.correct()) {
      Fate aim = tree.aimAfter(at);
      if (aim == null) {
        continue;
      }
      FightPosition choice = tree.fightAfter(at).startedBy(tree.role().colour());
      for (Variation end : unansweredAfter(at)) {
        FightReader.add(rounds, choice, aim, reader -> checkUnanswered(end, reader));
      }
      if (at.parent() == null && !at.allowsOnlyListedMoves()) {
        FightReader.add(rounds, choice, aim, this::checkFirstMoves);
      }
    }
  }

  /** The solver's moves on which the wrong lines from a choice end. */
  private List<Variation> unansweredAfter(Variation choice) {
    List<Variation> wrong = new ArrayList<>(tree.after(choice));
    wrong.removeIf(move -> !move.isWrong() || !tree.isSolvers(move));
    for (int i = 0; i < wrong.size(); i++) {
      tree.after(wrong.get(i)).stream().filter(Variation::isWrong).forEach(wrong::add);
    }
    wrong.removeIf(
        move ->
            !tree.isSolvers(move) || !move.children().isEmpty() || move.play().point().isPass());
    return wrong;
  }

  private void checkUnanswered(Variation move, FightReader reader) throws Undecided {
    FightPosition fight = tree.fightAfter(move);
    boolean isFirstMistake = Objects.requireNonNull(move.parent()).isCorrect();
    ConfirmedOutcome failure =
        isFirstMistake || reader.needsMove(fight) ? reader.failure(fight) : null;
    boolean endsInKo =
        failure != null && failure.outcome() == Fate.KO && FightReader.showsKo(fight);
    if (failure != null && (!endsInKo || (isFirstMistake && fight.position().koPoint() == null))) {
      String fault = " is marked wrong, but nothing refutes it. The tree should show that ";
      report(Kind.WRONG_MOVE_UNANSWERED, fault, move.line(), failure, reader).ifPresent(findings);
    }
  }

  /**
   * A move tempts if it threatens to succeed, and either looks better than every answer or is a
   * later move of the answer played too soon. A tree without mistakes lacks at least the likeliest.
   */
  private void checkFirstMoves(FightReader reader) throws Undecided {
    Variation start = tree.start();
    FightPosition fight = tree.fightAfter(start);
    boolean lacksMistakes = start.children().stream().allMatch(Variation::isCorrect);
    boolean beatsAnswers = true;
    List<AnswerFinding> missing = new ArrayList<>();
    for (Point move : FightReader.likelyMoves(fight, LIKELY_MOVES)) {
      Play play = new Play(fight.toPlay(), move);
      Variation listed = start.child(play);
      FightPosition after = fight.after(move);
      beatsAnswers &= listed == null || !listed.isCorrect();
      boolean tempts =
          beatsAnswers || opening().contains(move) || (lacksMistakes && missing.isEmpty());
      ConfirmedOutcome failure = listed == null && tempts ? reader.failure(after) : null;
      if (failure != null && reader.needsMove(after)) {
        String fault = " is a tempting mistake that the tree lacks: ";
        report(Kind.TEMPTING_MOVE_MISSING, fault, List.of(play), failure, reader)
            .ifPresent(missing::add);
      }
    }
    missing.forEach(findings);
  }

  private List<Point> opening() {
    List<Point> moves = new ArrayList<>();
    Optional<Variation> at = Optional.of(tree.start());
    while (at.isPresent() && moves.size() < OPENING_MOVES) {
      at = tree.after(at.get()).stream().filter(Variation::isCorrect).findFirst();
      at.ifPresent(move -> moves.add(move.play().point()));
    }
    return moves;
  }

  private Optional<AnswerFinding> report(
      Kind kind, String fault, List<Play> line, ConfirmedOutcome failure, FightReader reader)
      throws Undecided {
    List<Play> play = reader.refutation(failure);
    boolean isWorseKo = failure.outcome() == Fate.KO && tree.aimAfter(tree.start()) == Fate.KO;
    String result = isWorseKo ? "the ko is a worse one" : tree.role().clause(failure.outcome());
    String message = words.move(line) + fault + words.after(play) + result + ".";
    return play.isEmpty()
        ? Optional.empty()
        : Optional.of(
            tree.restsOn(
                new AnswerFinding(kind, line, play, message),
                line,
                failure,
                tree.role().colour().opponent()));
  }
}
