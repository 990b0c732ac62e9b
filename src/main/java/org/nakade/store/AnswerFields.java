package org.nakade.store;

import static org.nakade.store.JsonBinding.bind;
import static org.nakade.store.StoredBoard.colour;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.grade.Grade;
import org.nakade.problem.answers.TreeEdit;
import org.nakade.report.Answer;
import org.nakade.report.AnswerJson;
import org.nakade.report.Mistake;
import org.nakade.report.Mode;
import org.nakade.tsumego.answer.AuditLevel;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.verify.AnswerFinding;
import org.nakade.verify.LibraryTwin;
import org.nakade.verify.Repair;
import org.nakade.verify.Verification;

/** The fields that {@link AnswerJson} writes, as records, each with what it stands for. */
final class AnswerFields {
  private AnswerFields() {}

  static Answer read(JsonNode json, Mode mode) {
    Answer.Source source = bind(json, SourceFields.class).toSource();
    String status = json.path(mode == Mode.VERIFY ? "verdict" : "status").asText();
    if (status.equals("error")) {
      return new Answer.Failed(source, bind(json, FailureFields.class).message);
    }
    if (mode == Mode.GRADE) {
      return bind(json, GradeFields.class).toAnswer(source);
    }
    CommonFields common = bind(json, CommonFields.class);
    if (mode == Mode.VERIFY) {
      return new Answer.Checked(
          source, bind(json, VerifyFields.class).toVerification(common), common.millis);
    }
    Solution.Verdict verdict =
        status.equals("solved")
            ? bind(json, ProofFields.class).toVerdict(common)
            : bind(json, UnknownFields.class).toVerdict(common.board);
    return bind(json, SolveFields.class).toAnswer(source, common, verdict);
  }

  record SourceFields(
      String file,
      int index,
      @MayBeAbsent boolean oneOfSeveral,
      @MayBeAbsent @Nullable String title) {
    Answer.Source toSource() {
      return new Answer.Source(file, index, oneOfSeveral, title == null ? "" : title);
    }
  }

  record FailureFields(String message) {}

  record GradeFields(
      StoredBoard board,
      String toPlay,
      double difficulty,
      Grade.Basis basis,
      boolean cutShort,
      double millis) {
    Answer toAnswer(Answer.Source source) {
      Grade grade = new Grade(difficulty, basis, cutShort);
      return new Answer.Graded(source, board.position(), colour(toPlay, "toPlay"), grade, millis);
    }
  }

  record CommonFields(
      StoredBoard board,
      String toPlay,
      @MayBeAbsent @Nullable String defender,
      @MayBeAbsent @Nullable StakeKind goal,
      List<String> rival,
      @MayBeAbsent boolean takesOne,
      List<String> target,
      List<String> region,
      List<String> assumptions,
      long nodes,
      @MayBeAbsent @Nullable AuditLevel audit,
      double millis) {
    Solution.@Nullable Stake stake() {
      return defender == null
          ? null
          : new Solution.Stake(
              colour(defender, "defender"),
              board.points(target, "target"),
              board.points(region, "region"),
              goal == null ? StakeKind.LIFE : goal,
              board.points(rival, "rival"),
              takesOne);
    }
  }

  record SolveFields(List<String> after, @MayBeAbsent @Nullable MistakeFields mistake) {
    Answer toAnswer(Answer.Source source, CommonFields common, Solution.Verdict verdict) {
      StoredBoard board = common.board;
      Solution solution =
          new Solution(
              board.position(),
              colour(common.toPlay, "toPlay"),
              common.stake(),
              verdict,
              common.assumptions,
              common.nodes,
              common.audit);
      return new Answer.Searched(
          source,
          board.moves(after, "after"),
          solution,
          common.millis,
          mistake == null ? null : mistake.toMistake(board));
    }
  }

  record ProofFields(
      Fate outcome,
      @MayBeAbsent @Nullable Fate ifPass,
      @MayBeAbsent @Nullable KoFields ko,
      List<String> moves,
      @MayBeAbsent boolean everyMove,
      List<String> line,
      List<String> kept,
      List<String> givenUp,
      @MayBeAbsent @Nullable String confirmedIn,
      @MayBeAbsent @Nullable EndlessPlay endless) {
    Solution.Verdict toVerdict(CommonFields common) {
      if (common.defender == null) {
        throw DamagedLineException.inField("defender");
      }
      return new Solution.Proved(
          outcome,
          ifPass,
          ko == null ? null : ko.toKo(),
          common.board.moves(moves, "moves"),
          everyMove,
          common.board.moves(line, "line"),
          new Solution.Details(
              confirmedIn,
              common.board.points(kept, "kept"),
              common.board.points(givenUp, "givenUp"),
              endless));
    }
  }

  record UnknownFields(
      String message,
      @MayBeAbsent @Nullable String guess,
      @MayBeAbsent @Nullable Double confidence,
      @MayBeAbsent @Nullable Fate guessedOutcome,
      List<String> guessedLine) {
    Solution.Verdict toVerdict(StoredBoard board) {
      return new Solution.Unknown(
          message,
          guess == null ? null : board.move(guess, "guess"),
          confidence == null || guessedOutcome == null
              ? null
              : new Solution.Outlook(
                  guessedOutcome, board.moves(guessedLine, "guessedLine"), confidence));
    }
  }

  record KoFields(Ko.Kind kind, String takesFirst, String behind, int threats, int approachMoves) {
    Ko toKo() {
      return new Ko(kind, colour(takesFirst, "ko"), colour(behind, "ko"), threats, approachMoves);
    }
  }

  record MistakeFields(
      int number, String colour, String move, Fate outcome, String better, Fate betterOutcome) {
    Mistake toMistake(StoredBoard board) {
      Play play = new Play(StoredBoard.colour(colour, "mistake"), board.move(move, "mistake"));
      return new Mistake(number, play, outcome, board.move(better, "mistake"), betterOutcome);
    }
  }

  record VerifyFields(
      Verification.Verdict verdict,
      @MayBeAbsent @Nullable Fate outcome,
      String marks,
      List<String> answer,
      String answerColours,
      List<FindingFields> findings,
      List<FindingFields> knownFindings,
      @MayBeAbsent @Nullable RepairFields repair,
      @MayBeAbsent @Nullable String message) {
    Verification toVerification(CommonFields common) {
      StoredBoard board = common.board;
      return new Verification(
          board.position(),
          colour(common.toPlay, "toPlay"),
          common.stake(),
          outcome,
          verdict,
          marks,
          board.plays(answer, answerColours, "answer"),
          Stream.concat(findings.stream(), knownFindings.stream())
              .map(finding -> finding.toFinding(board))
              .sorted(Comparator.comparing(AnswerFinding::severity))
              .toList(),
          message,
          common.assumptions,
          common.nodes,
          common.audit,
          repair == null ? null : repair.toRepair(board));
    }
  }

  record RepairFields(
      List<ChangeFields> changes,
      Verification.Verdict verdict,
      List<FindingFields> findings,
      @MayBeAbsent @Nullable String message) {
    Repair toRepair(StoredBoard board) {
      return new Repair(
          changes.stream().map(change -> change.toEdit(board)).toList(),
          verdict,
          findings.stream().map(finding -> finding.toFinding(board)).toList(),
          message);
    }
  }

  record ChangeFields(
      TreeEdit.Action action,
      List<String> line,
      String lineColours,
      List<String> continuation,
      String continuationColours,
      @MayBeAbsent @Nullable String outcome,
      String message) {
    TreeEdit toEdit(StoredBoard board) {
      if (line.isEmpty()) {
        throw DamagedLineException.inField("line");
      }
      return new TreeEdit(
          action,
          board.plays(line, lineColours, "line"),
          board.plays(continuation, continuationColours, "continuation"),
          outcome,
          message);
    }
  }

  record TwinFields(String file, int index, StoredBoard board) {}

  record FindingFields(
      AnswerFinding.Severity severity,
      AnswerFinding.Kind kind,
      List<String> line,
      String lineColours,
      List<String> refutation,
      String refutationColours,
      List<String> better,
      @MayBeAbsent @Nullable String betterColours,
      @MayBeAbsent @Nullable TwinFields twin,
      String message) {
    AnswerFinding toFinding(StoredBoard board) {
      return new AnswerFinding(
          severity,
          kind,
          board.plays(line, lineColours, "line"),
          board.plays(refutation, refutationColours, "refutation"),
          message,
          board.plays(better, betterColours == null ? "" : betterColours, "better"),
          twin == null ? null : new LibraryTwin(twin.file, twin.index, twin.board.position()));
    }
  }
}
