package org.nakade.problem.answers;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.problem.ProblemHints;
import org.nakade.problem.ProblemWords;
import org.nakade.problem.RecordedMove;
import org.nakade.problem.RecordedStones;
import org.nakade.sgf.SgfNode;

/**
 * Where a problem's answers stand in its file. They are read only when asked for, and only to be
 * checked: no search looks at them.
 *
 * @param gameTree the root of the game tree that holds the problem
 * @param first the node at which the problem starts
 * @param last the node at which its position is complete, and after which the answers follow
 * @param marks the convention to read them by, or null to detect it
 * @param firstMoves the correct first moves, which replace the file's answers; null to keep those
 */
public record AnswerTree(
    SgfNode gameTree,
    SgfNode first,
    SgfNode last,
    @Nullable Marks marks,
    @Nullable List<Point> firstMoves) {

  private static final Pattern FOR_BEGINNERS =
      Pattern.compile("\\bbeginners?\\b|初学|初學|初心者|入[门門]|입문|초보");

  /** Whether the problem's words say that it is meant to be easy. */
  public boolean isForBeginners() {
    return FOR_BEGINNERS.matcher(ProblemWords.plain(heading())).find();
  }

  /** The problem's own name in GN, or else its game tree's, on one line; or nothing. */
  public String title() {
    return Stream.of(last, first, gameTree)
        .flatMap(node -> Stream.ofNullable(node.given("GN")))
        .map(name -> name.text().strip().replaceAll("\\s+", " "))
        .findFirst()
        .orElse("");
  }

  /** Whether a node's comment would mark its line as right. */
  public static boolean callsRight(SgfNode node, Colour solver) {
    return MarkConventions.callsRight(node, solver);
  }

  public AnswerTree withMarks(@Nullable Marks convention) {
    return new AnswerTree(gameTree, first, last, convention, firstMoves);
  }

  public AnswerTree withFirstMoves(List<Point> correct) {
    return new AnswerTree(gameTree, first, last, marks, List.copyOf(correct));
  }

  /** Reads the lines that the problem's first player starts. */
  public AnswerKey read(Problem problem) {
    String heading = heading();
    StatedAim aim = StatedAim.read(heading);
    if (firstMoves != null) {
      Variation start = Variation.start(last);
      firstMoves.forEach(
          move -> start.then(new Play(problem.toPlay(), move), null, null).markCorrect());
      return new AnswerKey(start, "table", aim);
    }
    return read(last, problem, aim);
  }

  /** Whether moves can be added. After a game's moves, they would change the position instead. */
  public boolean takesAnswers() {
    return RecordedStones.areAddedBy(first)
        && !(RecordedStones.areAddedBy(last) && RecordedMove.in(last) != null);
  }

  /** Changes the file's nodes, in the convention that they follow. */
  public void edit(Problem problem, List<TreeEdit> edits) {
    edit(last, problem, edits);
  }

  /** Reads the lines as they would be after some edits, and leaves the file's nodes as they are. */
  public AnswerKey readEdited(Problem problem, List<TreeEdit> edits) {
    SgfNode copy = new RecordedLines(last, problem).copy();
    edit(copy, problem, edits);
    return read(copy, problem, StatedAim.read(heading()));
  }

  /** The file's own lines that a player starts, without their marks. */
  public Variation lines(Problem problem, Colour player) {
    return new RecordedLines(last, problem.startedBy(player)).start();
  }

  private void edit(SgfNode top, Problem problem, List<TreeEdit> edits) {
    Marks convention = conventionOf(new RecordedLines(top, problem));
    new TreeEditor(
            by -> marked(top, problem, by),
            convention == null ? Marks.WORDS : convention,
            problem.position().size())
        .apply(edits);
  }

  private AnswerKey read(SgfNode top, Problem problem, StatedAim aim) {
    RecordedLines lines = new RecordedLines(top, problem);
    return new AnswerKey(lines.start(), mark(lines, problem, conventionOf(lines)), aim);
  }

  private RecordedLines marked(SgfNode top, Problem problem, @Nullable Marks by) {
    RecordedLines lines = new RecordedLines(top, problem);
    mark(lines, problem, by == null ? conventionOf(lines) : by);
    return lines;
  }

  /** Returns the name of the convention. */
  private String mark(RecordedLines lines, Problem problem, @Nullable Marks convention) {
    if (convention == null) {
      return LineMarker.markOnlyMoves(lines) ? "only-move" : "none";
    }
    new LineMarker(lines, convention, marks == null, problem.lifeGoal()).mark();
    return convention.label();
  }

  private @Nullable Marks conventionOf(RecordedLines lines) {
    return marks != null ? marks : MarkConventions.detect(lines, gameTree);
  }

  private String heading() {
    StringBuilder text = new StringBuilder(ProblemHints.textOf(last));
    for (SgfNode node = first; node != last && !node.children().isEmpty(); ) {
      text.append(ProblemHints.textOf(node));
      node = node.children().get(0);
    }
    return text.toString();
  }
}
