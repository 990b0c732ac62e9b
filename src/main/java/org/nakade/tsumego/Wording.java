package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import org.nakade.go.Colour;
import org.nakade.go.Grid;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.region.Group;

/** The solver's own sentences: what it assumed, and how far it got. */
final class Wording {
  static final String TOO_OPEN =
      "Too open for a life-and-death proof: the group and its room take more than "
          + Grid.MAX_POINTS
          + " points.";

  static final String ABOUT_FRIENDS =
      "The group links up with its outside stones, if those are safe; the problem seems to be"
          + " about them. Name the stones at stake with --target.";

  private Wording() {}

  static List<String> assumptions(Framer framer, Frame frame, boolean isDisputed) {
    Group group = framer.group();
    Colour defender = group.defender();
    List<String> sentences = new ArrayList<>();
    if (!framer.task().hasTarget()) {
      sentences.add(
          group.target().equals(group.stones()) || framer.task().hasMoves()
              ? defender.word() + "'s surrounded group is at stake; it lives if any stone does."
              : "Part of "
                  + defender.word()
                  + "'s group lives anyway, so its main chain is at stake.");
    }
    sentences.add(
        !frame.hasFriends()
            ? "All beyond the region is " + defender.opponent().word() + "'s, and safe."
            : "Both sides' stones beyond the region are safe, so "
                + defender.word()
                + " can also live by linking up.");
    if (isDisputed) {
      sentences.add("Another region gave another outcome, and a wider one was not solved.");
    }
    if (frame.ko() != 0) {
      sentences.add(
          "A ko was just taken: retaking it stands for a threat, its answer and the retake.");
    }
    return sentences;
  }

  static String unproved(Reading reading, boolean budgetSpent) {
    Finding finding = reading.finding();
    String limit = budgetSpent ? "Not proved within the limit." : "Not proved within the depth.";
    String defender = reading.group().defender().word();
    if (finding.worst() != Outcome.DEAD) {
      String least = finding.worst() == Outcome.KO ? "a ko" : "a seki";
      return limit + " " + defender + " gets at least " + least + ".";
    }
    if (finding.best() != Outcome.ALIVE) {
      String most = finding.best() == Outcome.KO ? "a ko" : "a seki";
      return limit + " " + defender + " gets at most " + most + ".";
    }
    return limit;
  }
}
