package org.nakade.tsumego.answer;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Goal;

/**
 * The answer to one problem.
 *
 * @param position the position that was solved: the problem's, after any requested moves
 * @param toPlay who moves first in it
 * @param stake what was at stake, or null where no problem was found
 * @param verdict what was proved, or why nothing was
 * @param assumptions sentences on what was assumed, the problem's own included
 * @param nodes positions entered, over every search
 * @param audit how the proof fared under plain rules, if that was tried
 */
public record Solution(
    Position position,
    Colour toPlay,
    @Nullable Stake stake,
    Verdict verdict,
    List<String> assumptions,
    long nodes,
    @Nullable AuditLevel audit) {

  /** A solution that has had no audit. */
  public Solution(
      Position position,
      Colour toPlay,
      @Nullable Stake stake,
      Verdict verdict,
      List<String> assumptions,
      long nodes) {
    this(position, toPlay, stake, verdict, assumptions, nodes, null);
  }

  public Solution with(Verdict other, @Nullable AuditLevel level) {
    return new Solution(position, toPlay, stake, other, assumptions, nodes, level);
  }

  /** Whether a move was proved to do better than passing. */
  public boolean hasMove() {
    return verdict instanceof Proved proved && !proved.moves().isEmpty();
  }

  /** Whether nothing was proved, but the side to move is guessed to achieve something. */
  public boolean seemsToHaveMove() {
    return verdict instanceof Unknown unknown
        && unknown.outlook() != null
        && stake != null
        && unknown.outlook().outcome() != (toPlay == stake.defender() ? Fate.DEAD : Fate.ALIVE);
  }

  /**
   * What a verdict is about, and the frame within which it holds.
   *
   * @param defender whose stones are at stake
   * @param target those stones, in reading order
   * @param region the points where play was considered, in reading order; for a fight that was read
   *     on the whole board, the points near it
   * @param rival in a race, the other side's stones
   * @param takesOne whether the capture of any one of several chains is enough
   */
  public record Stake(
      Colour defender,
      List<Point> target,
      List<Point> region,
      StakeKind kind,
      List<Point> rival,
      boolean takesOne) {
    /** A group's life. */
    public Stake(Colour defender, List<Point> target, List<Point> region) {
      this(defender, target, region, StakeKind.LIFE, List.of(), false);
    }

    /** Such as "White dies" or "White is cut". */
    public String clause(Fate outcome) {
      return outcome.clauseFor(defender, kind);
    }

    /** What a side wants. */
    public Goal goalOf(Colour side) {
      return kind.goal(side == defender);
    }

    /** The stones of both sides that are at stake. */
    public List<Point> stones() {
      return Stream.concat(target.stream(), rival.stream()).toList();
    }
  }

  /** Either a proof or the lack of one. */
  public sealed interface Verdict {}

  /**
   * A result proved within the region.
   *
   * @param outcome the defender's fate when the side to move starts
   * @param ifPass the same when the other side starts, or null where the budget ran out first
   * @param ko the grade, where the outcome is a ko and the budget sufficed to grade it
   * @param moves moves proved to reach the outcome, best first; none where passing does as well
   * @param everyMove whether every other move in the region was proved to do worse
   * @param line the main line, sides alternating; it may hold passes, and a ko retaken at once
   *     stands for a threat, its answer and the retake
   */
  public record Proved(
      Fate outcome,
      @Nullable Fate ifPass,
      @Nullable Ko ko,
      List<Point> moves,
      boolean everyMove,
      List<Point> line,
      Details details)
      implements Verdict {}

  /**
   * What else is known of a proved result.
   *
   * @param confirmedIn the name of the widest frame in which it was proved, if frames were compared
   * @param kept the defender's stones that the first move is proved to keep, all together
   * @param givenUp those that it is proved not to keep as well
   * @param endless what keeps a seki going, if the position never comes to rest
   */
  public record Details(
      @Nullable String confirmedIn,
      List<Point> kept,
      List<Point> givenUp,
      @Nullable EndlessPlay endless) {
    public static final Details NONE = new Details(null, List.of(), List.of(), null);

    /** For another first move, of which it is not known what it keeps. */
    public Details withoutStones() {
      return new Details(confirmedIn, List.of(), List.of(), endless);
    }
  }

  /**
   * No proof.
   *
   * @param message a sentence on why, and on what was proved so far
   * @param guess the most promising move, if there is one
   * @param outlook what seems to follow from that move, if there was time to look
   */
  public record Unknown(String message, @Nullable Point guess, @Nullable Outlook outlook)
      implements Verdict {
    public Unknown(String message, @Nullable Point guess) {
      this(message, guess, null);
    }
  }

  /**
   * What a guess is expected to lead to. None of it is proved.
   *
   * @param line starts with the guess, sides alternating
   * @param confidence the chance that the guess is the move that a book would print
   */
  public record Outlook(Fate outcome, List<Point> line, double confidence) {}
}
