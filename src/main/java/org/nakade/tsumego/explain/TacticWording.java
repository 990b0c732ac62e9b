package org.nakade.tsumego.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.proof.TacticLadder;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.proof.TacticResult;
import org.nakade.tsumego.tactics.Tactic;

/** The solver's sentences on a capture, a link or a race. */
public final class TacticWording {
  public static final String NOTHING_FOUND =
      "No stones were found for which that is unsettled. Name them with --target.";

  public static final String UNREAD =
      "Not proved within the limit. No group's life depends on the move, so the problem seems to be about a"
          + " capture, a link or a race. Name it with --goal and --target.";

  private TacticWording() {}

  /** What counts as the end of the fight. */
  public static List<String> assumptions(TacticPath path) {
    Tactic tactic = path.tactic();
    List<Point> stones = tactic.stones();
    String defender = tactic.defender().word();
    String attacker = tactic.defender().opponent().word();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        switch (tactic.kind()) {
          case LINK ->
              ("The chains count as connected once they are solidly joined with three liberties."
                      + " They count as cut once either is captured, or stones with %d liberties"
                      + " block every way through the region.")
                  .formatted(path.patience().cutting());
          case RACE ->
              ("The whole board was read. The first capture wins the race. %s counts as having got"
                      + " away with %d liberties, and %s with %d.")
                  .formatted(
                      defender,
                      path.enoughFor(stones.get(0)),
                      attacker,
                      path.enoughFor(stones.get(1)));
          default ->
              ("The whole board was read. A chain counts as saved once it cannot be captured, or"
                      + " has %s liberties, on its own or by joining other stones.")
                  .formatted(
                      stones.stream()
                          .map(stone -> String.valueOf(path.enoughFor(stone)))
                          .distinct()
                          .collect(Collectors.joining(" or ")));
        });
    if (path.oriented().position().koPoint() != null) {
      sentences.add(Wording.KO_TAKEN);
    }
    return sentences;
  }

  /** Which question was taken, where nobody named the stones. */
  public static String choice(boolean isMarked) {
    return isMarked
        ? "The marked stones are taken to be at stake."
        : "Of the captures, links and races that are unsettled, this one has the most at stake.";
  }

  public static String insideEye(Point host, Position position) {
    return "This is no race: one chain lies in the other's eye. Ask for its life instead, with --target "
        + position.size().vertex(host)
        + " alone.";
  }

  /** As results name the patience with which an outcome was proved. */
  public static String extent(TacticLadder ladder) {
    return ladder.result().isCertain()
        ? "board"
        : ladder.result().path().margin().name().toLowerCase(Locale.ROOT);
  }

  public static String unproved(TacticResult result, boolean isDeep) {
    Fate hasty = result.bounds().outcome();
    return Wording.limit(isDeep)
        + (hasty == null
            ? ""
            : " If fewer liberties were enough, "
                + hasty.clauseFor(result.defender(), result.path().tactic().kind())
                + ".");
  }
}
