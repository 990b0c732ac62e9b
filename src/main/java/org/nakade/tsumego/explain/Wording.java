package org.nakade.tsumego.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.nakade.go.Colour;
import org.nakade.go.Region;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.LadderResult;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.setup.Group;

/** The solver's own sentences: what it assumed, and how far it got. */
public final class Wording {
  public static final String TOO_OPEN =
      "Too open for a life-and-death proof: the group and its room take more than "
          + Region.MAX_POINTS
          + " points.";

  public static final String ABOUT_FRIENDS =
      "The group links up with its outside stones, if those are safe; the problem seems to be"
          + " about them. Name the stones at stake with --target.";

  static final String KO_TAKEN =
      "A ko was just taken: retaking it stands for a threat, its answer and the retake.";

  private Wording() {}

  public static List<String> assumptions(FrameBuilder frames, Frame frame) {
    Group group = frames.group();
    Colour defender = group.defender();
    List<String> sentences = new ArrayList<>();
    if (!frames.oriented().hasTarget()) {
      sentences.add(
          group.target().equals(group.stones()) || frames.oriented().hasMoves()
              ? defender.word() + "'s surrounded group is at stake; it lives if any stone does."
              : "Part of "
                  + defender.word()
                  + "'s group may live anyway, so only the rest is at stake.");
    }
    sentences.add(
        !frame.hasFriends()
            ? "All beyond the region is " + defender.opponent().word() + "'s, and safe."
            : "Both sides' stones beyond the region are safe, so "
                + defender.word()
                + " can also live by linking up.");
    if (!frame.exits().isEmpty()) {
      sentences.add(
          "The wall has a gap, and " + defender.word() + " would live by running out through it.");
    }
    if (frame.ko() != null) {
      sentences.add(KO_TAKEN);
    }
    return sentences;
  }

  /** The widest frame in which an outcome was proved, as results name it. */
  public static String extent(LadderResult ladder) {
    return ladder.result().frames().oriented().region().isEmpty()
        ? Collections.max(ladder.confirmedIn()).name().toLowerCase(Locale.ROOT)
        : "region";
  }

  /** Sentences on how far a proved answer was checked, and on play that never ends. */
  public static List<String> remarks(LadderResult ladder, Solution.Verdict verdict) {
    List<String> sentences = new ArrayList<>();
    if (verdict instanceof Solution.Proved proved) {
      sentences.add(checks(ladder));
      EndlessPlay endless = proved.details().endless();
      if (endless != null) {
        sentences.add(
            "Neither side can leave this "
                + endless.phrase()
                + ". The group is never captured, so it counts as a seki; most rules void the game.");
      }
    }
    return sentences;
  }

  private static String checks(LadderResult ladder) {
    if (!ladder.result().frames().oriented().region().isEmpty()) {
      return "Only the region that was asked for was read.";
    } else if (ladder.isDisputed()) {
      return "Another region gave another outcome, and a wider one was not solved.";
    }
    return switch (Collections.max(ladder.confirmedIn())) {
      case TIGHT ->
          "The group lives even when it is closely walled in, so no wider region was read.";
      case NORMAL ->
          "A wider region was not solved within the limit, so it has not confirmed this.";
      case WIDE -> "This was confirmed in a wide region.";
      case WIDEST -> "This was confirmed in the widest region.";
    };
  }

  public static String otherStake(FrameResult result) {
    return "Not proved within the limit. As a whole, "
        + Objects.requireNonNull(result.bounds().outcome()).clauseFor(result.group().defender())
        + " with no move needed, so the problem seems to be about other stones. Name them with"
        + " --target.";
  }

  public static String unproved(LadderResult ladder, boolean isDeep) {
    Colour defender = ladder.result().group().defender();
    Fate narrow = ladder.result().bounds().outcome();
    String walledIn =
        narrow == null ? "" : " In a narrower region " + narrow.clauseFor(defender) + ".";
    return switch (ladder.obstacle()) {
      case LIMIT -> unproved(ladder.reported(), isDeep) + walledIn;
      case SIZE ->
          "The region that would settle this has more than "
              + Region.MAX_POINTS
              + " points."
              + walledIn;
      case WAY_OUT -> runsOut(defender) + walledIn;
    };
  }

  public static String unproved(FrameResult result, boolean isDeep) {
    OutcomeBounds bounds = result.bounds();
    String limit = limit(isDeep);
    String defender = result.group().defender().word();
    if (bounds.worst() != Fate.DEAD) {
      String least = bounds.worst() == Fate.KO ? "a ko" : "a seki";
      return limit + " " + defender + " gets at least " + least + ".";
    }
    if (bounds.best() != Fate.ALIVE) {
      String most = bounds.best() == Fate.KO ? "a ko" : "a seki";
      return limit + " " + defender + " gets at most " + most + ".";
    }
    return limit;
  }

  static String limit(boolean isDeep) {
    return isDeep ? "Not proved within the depth." : "Not proved within the limit.";
  }

  public static String runsOut(Colour defender) {
    return defender.word() + " may run out to the open board, where no proof can follow.";
  }
}
