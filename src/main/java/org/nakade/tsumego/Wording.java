package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import org.nakade.go.Board;
import org.nakade.go.Colour;

/** The solver's own sentences: what it assumed, and how far it got. */
final class Wording {
  private Wording() {}

  static List<String> assumptions(Reading reading, Request request) {
    Colour defender = reading.group().defender();
    List<String> sentences = new ArrayList<>();
    if (request.target().isEmpty()) {
      boolean whole = reading.group().target().equals(reading.group().stones());
      sentences.add(
          whole || !request.after().isEmpty()
              ? defender.word() + "'s surrounded group is at stake; it lives if any stone does."
              : "Part of "
                  + defender.word()
                  + "'s group lives anyway, so its main chain is at stake.");
    }
    sentences.add(
        reading.study().frame().grid().anchored(Board.BLACK) == 0
            ? "All beyond the region is " + defender.opponent().word() + "'s, and safe."
            : "Both sides' stones beyond the region are safe, so "
                + defender.word()
                + " can also live by linking up.");
    if (reading.isDisputed()) {
      sentences.add("Another region gave another outcome, and a wider one was not solved.");
    }
    if (reading.study().frame().ko() != 0) {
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
