package org.nakade.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Rectangle;
import org.nakade.problem.answers.TreeEdit;
import org.nakade.tsumego.answer.Solution;
import org.nakade.verify.AnswerFinding;

/**
 * A board on the page, with moves to step through.
 *
 * @param tone "error" or "warning" for a finding, or else nothing
 * @param lines the first is the one that the board opens with
 * @param signs a status for some stones, which the page shows as a mark
 */
record Exhibit(
    String tone,
    String message,
    Solution.@Nullable Stake stake,
    List<Exhibit.Line> lines,
    Map<Point, String> signs) {

  /**
   * Moves from the problem's position, listed in rows.
   *
   * @param recorded how many of them are the author's; the rest are the solver's
   * @param endsIllegally whether the last one may not be played
   */
  record Line(List<Play> moves, int recorded, boolean endsIllegally, List<Row> rows) {
    static Line of(String label, List<Play> moves) {
      return new Line(moves, moves.size(), false, List.of(new Row(label, 0)));
    }
  }

  /** A line's moves from this index up to the next row's. */
  record Row(String label, int from) {}

  static Exhibit of(Solution.@Nullable Stake stake, String message, Line... lines) {
    return new Exhibit("", message, stake, List.of(lines), Map.of());
  }

  static Exhibit of(Solution solution, String message) {
    List<Point> line =
        solution.verdict() instanceof Solution.Proved proved ? proved.line() : List.of();
    return of(
        solution.stake(), message, Line.of("Main line", Play.alternating(solution.toPlay(), line)));
  }

  static Exhibit of(AnswerFinding finding, Solution.@Nullable Stake stake) {
    int recorded = finding.line().size();
    List<Row> rows =
        switch (finding.kind()) {
          case UNLISTED_MOVE_WORKS, NO_MOVE_NEEDED, NOT_A_PROBLEM ->
              rows("Line", "Continuation", recorded);
          case TEMPTING_MOVE_MISSING -> rows("Mistake", "Refutation", recorded);
          case LINE_ENDS_EARLY, DEFENCE_MISSING -> rows("Recorded", "Missing", recorded);
          case WRONG_MOVE_WORKS, REFUTATION_FAILS -> rows("Recorded", "Continuation", recorded);
          default -> rows("Recorded", "Refutation", recorded);
        };
    boolean isIllegal = finding.kind() == AnswerFinding.Kind.ILLEGAL_MOVE;
    int fork = Math.max(0, recorded - 1);
    List<Line> lines =
        List.of(
            new Line(finding.moves(), recorded, isIllegal, rows),
            new Line(finding.better(), fork, false, List.of(new Row("Better", fork))));
    // That a problem is unmarked is its verdict already, and is not counted again as a warning.
    boolean isVerdict =
        finding.kind() == AnswerFinding.Kind.UNMARKED
            && finding.severity() == AnswerFinding.Severity.WARNING;
    String tone = isVerdict ? "" : PlainText.word(finding.severity());
    return new Exhibit(tone, finding.message(), stake, lines, Map.of());
  }

  static Exhibit of(TreeEdit change, Solution.@Nullable Stake stake) {
    int length = change.line().size();
    boolean isRemoved = change.action() == TreeEdit.Action.REMOVE;
    // What was taken out may be illegal, so the board stops before it.
    List<Play> moves = isRemoved ? change.line().subList(0, length - 1) : change.moves();
    Line line =
        new Line(moves, Math.min(length, moves.size()), false, rows("Line", "Then", length));
    return of(stake, Sentences.change(change), line);
  }

  private static List<Row> rows(String first, String second, int split) {
    return List.of(new Row(first, 0), new Row(second, split));
  }

  /** The fields that exhibit.js reads. */
  void write(JsonGenerator json, Position position) throws IOException {
    Rectangle view = view(position);
    json.writeStartObject();
    json.writeStringField("tone", tone);
    json.writeStringField("message", message);
    writeNumbers(json, "view", view.left(), view.top(), view.right(), view.bottom());
    writePoints(json, "target", stake == null ? List.of() : stake.stones());
    writePoints(json, "region", stake == null ? List.of() : stake.region());
    json.writeArrayFieldStart("lines");
    for (Line line : lines) {
      if (!line.moves().isEmpty()) {
        write(json, line);
      }
    }
    json.writeEndArray();
    json.writeObjectFieldStart("signs");
    for (Map.Entry<Point, String> sign : signs.entrySet()) {
      json.writeStringField(
          Integer.toString(position.size().index(sign.getKey())), sign.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  /** The fight and the moves; or all the stones, where no fight was found. */
  private Rectangle view(Position position) {
    List<Collection<Point>> shown = new ArrayList<>();
    if (stake == null) {
      shown.addAll(List.of(position.stones(Colour.BLACK), position.stones(Colour.WHITE)));
    } else {
      shown.addAll(List.of(stake.target(), stake.region()));
    }
    lines.forEach(line -> shown.add(Play.points(line.moves())));
    return View.of(position.size(), shown);
  }

  private static void write(JsonGenerator json, Line line) throws IOException {
    json.writeStartObject();
    writePoints(json, "moves", Play.points(line.moves()));
    json.writeStringField("colours", Play.letters(line.moves()));
    json.writeNumberField("recorded", line.recorded());
    json.writeBooleanField("endsIllegally", line.endsIllegally());
    json.writeArrayFieldStart("rows");
    for (Row row : line.rows()) {
      json.writeStartObject();
      json.writeStringField("label", row.label());
      json.writeNumberField("from", row.from());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** Points are pairs of numbers from the top left. */
  static void writePoints(JsonGenerator json, String field, List<Point> points) throws IOException {
    writeNumbers(
        json,
        field,
        points.stream().flatMapToInt(point -> IntStream.of(point.x(), point.y())).toArray());
  }

  static void writeNumbers(JsonGenerator json, String field, int... numbers) throws IOException {
    json.writeFieldName(field);
    json.writeArray(numbers, 0, numbers.length);
  }
}
