package org.nakade.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.survey.Status;
import org.nakade.survey.Survey;
import org.nakade.survey.SurveyedGroup;
import org.nakade.tsumego.answer.Solution;

/** A survey as text, as JSON and as a page. */
public final class SurveyReport {
  /**
   * One board of a file.
   *
   * @param move how many moves were played on it
   */
  public record Board(Answer.Source source, int move, Survey survey, double millis) {
    String label() {
      return source.label() + (move == 0 ? "" : " after move " + move);
    }
  }

  private static final Map<Status, Character> SIGNS =
      Map.of(
          Status.ALIVE,
          '+',
          Status.DEAD,
          '-',
          Status.SEKI,
          '=',
          Status.UNSETTLED,
          '!',
          Status.UNKNOWN,
          '?');

  private SurveyReport() {}

  public static void writeText(PrintWriter out, Board board) {
    Survey survey = board.survey();
    out.println(board.label());
    out.println();
    new BoardDiagram(survey.position(), signs(survey, SIGNS::get)).rows().forEach(out::println);
    out.println("X Black   O White   + alive   - dead   = seki   ! unsettled   ? unknown");
    out.println();
    for (SurveyedGroup fate : shown(survey)) {
      out.printf(Locale.ROOT, "%-9s  %s%n", PlainText.word(fate.status()), name(survey, fate));
      for (String sentence : sentences(fate)) {
        out.println(" ".repeat(11) + sentence);
      }
    }
    out.println(summary(survey) + " " + PlainText.duration(board.millis()) + ".");
    out.flush();
  }

  public static void writeJson(PrintWriter out, Board board) {
    Survey survey = board.survey();
    new JsonLines(out)
        .write(
            json -> {
              json.writeStringField("file", board.source().file());
              json.writeNumberField("index", board.source().index());
              json.writeNumberField("move", board.move());
              json.writeArrayFieldStart("groups");
              for (SurveyedGroup fate : survey.fates()) {
                writeFate(json, fate, survey.position().size());
              }
              json.writeEndArray();
              AnswerJson.writeBoard(json, survey.position());
              json.writeNumberField("nodes", survey.nodes());
              JsonLines.writeMillis(json, board.millis());
            });
  }

  public static void writePage(Path file, List<Board> boards) {
    HtmlPage page = new HtmlPage(file);
    for (Board board : boards) {
      Survey survey = board.survey();
      Exhibit whole =
          new Exhibit(
              "",
              "✓ alive, ✕ dead, = seki, ! unsettled, ? unknown. Groups without a mark are open.",
              null,
              List.of(),
              signs(survey, PlainText::word));
      page.add(
          new Card(
              board.label(),
              "",
              "board",
              summary(survey),
              List.of(),
              survey.position(),
              List.of(whole)));
      shown(survey).forEach(fate -> page.add(card(board, fate)));
    }
    page.write("survey", PlainText.count(boards.size(), "board"), "");
  }

  private static Card card(Board board, SurveyedGroup fate) {
    Survey survey = board.survey();
    List<Exhibit> exhibits =
        fate.proofs().stream().map(proof -> Exhibit.of(proof, sentence(fate, proof))).toList();
    if (exhibits.isEmpty()) {
      exhibits =
          List.of(Exhibit.of(new Solution.Stake(fate.colour(), fate.stones(), List.of()), ""));
    }
    List<String> notes =
        fate.proofs().stream().flatMap(proof -> proof.assumptions().stream()).distinct().toList();
    return new Card(
        board.label() + ": " + name(survey, fate),
        "",
        PlainText.word(fate.status()),
        Objects.requireNonNullElse(fate.reason(), ""),
        notes,
        survey.position(),
        exhibits);
  }

  private static void writeFate(JsonGenerator json, SurveyedGroup fate, BoardSize size)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("colour", fate.colour().letter());
    json.writeStringField("status", PlainText.word(fate.status()));
    AnswerJson.writePoints(json, "stones", fate.stones(), size);
    Point kill = fate.moveOf(fate.colour().opponent());
    Point save = fate.moveOf(fate.colour());
    json.writeStringField("attackingMove", kill == null ? null : size.vertex(kill));
    json.writeStringField("defendingMove", save == null ? null : size.vertex(save));
    json.writeStringField("message", fate.reason());
    writeAnswer(json, "attacked", fate.attacked());
    writeAnswer(json, "defended", fate.defended());
    json.writeEndObject();
  }

  private static void writeAnswer(JsonGenerator json, String field, @Nullable Solution solution)
      throws IOException {
    if (solution == null) {
      json.writeNullField(field);
      return;
    }
    json.writeObjectFieldStart(field);
    AnswerJson.writeSolution(json, solution);
    json.writeEndObject();
  }

  /** The groups that are not open, those that need a move first. */
  private static List<SurveyedGroup> shown(Survey survey) {
    return survey.fates().stream()
        .filter(fate -> fate.status() != Status.OPEN)
        .sorted(Comparator.comparing(fate -> fate.status() != Status.UNSETTLED))
        .toList();
  }

  private static <T> Map<Point, T> signs(Survey survey, Function<Status, T> sign) {
    Map<Point, T> signs = new TreeMap<>();
    shown(survey)
        .forEach(
            fate -> fate.stones().forEach(stone -> signs.put(stone, sign.apply(fate.status()))));
    return signs;
  }

  private static String name(Survey survey, SurveyedGroup fate) {
    return fate.colour().word()
        + " "
        + survey.position().size().vertex(fate.stones().get(0))
        + ", "
        + PlainText.count(fate.stones().size(), "stone");
  }

  private static List<String> sentences(SurveyedGroup fate) {
    List<String> sentences = new ArrayList<>();
    for (Solution proof : fate.proofs()) {
      if (proof.hasMove() || fate.status() == Status.UNSETTLED || fate.status() == Status.UNKNOWN) {
        sentences.add(sentence(fate, proof));
      }
    }
    if (fate.reason() != null) {
      sentences.add(fate.reason());
    }
    for (Colour side : List.of(fate.colour().opponent(), fate.colour())) {
      Solution answer = fate.answerOf(side);
      if (answer != null
          && answer.verdict() instanceof Solution.Unknown unknown
          && unknown.outlook() != null) {
        sentences.add("Suppose " + side.word() + " starts." + Sentences.guess(answer, unknown));
      }
    }
    return sentences;
  }

  /** Half a proof must not sound like a verdict on a group that is unknown. */
  private static String sentence(SurveyedGroup fate, Solution proof) {
    Point move = fate.moveOf(proof.toPlay());
    if (fate.status() != Status.UNKNOWN || move == null) {
      return Sentences.brief(proof);
    }
    return "If %s starts at %s, %s."
        .formatted(
            proof.toPlay().word(),
            proof.position().size().vertex(move),
            Objects.requireNonNull(proof.stake())
                .clause(((Solution.Proved) proof.verdict()).outcome()));
  }

  private static String summary(Survey survey) {
    StringJoiner counts = new StringJoiner(", ", ": ", ".").setEmptyValue(".");
    for (Status status : Status.values()) {
      long count = survey.fates().stream().filter(fate -> fate.status() == status).count();
      if (count > 0) {
        counts.add(count + " " + PlainText.word(status));
      }
    }
    return PlainText.count(survey.fates().size(), "group") + counts;
  }
}
