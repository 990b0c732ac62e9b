package org.nakade.tsumego.proof;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.region.Margin;

/**
 * What the frames of a ladder say together.
 *
 * @param result the frame to go by, which may itself be unfinished
 * @param confirmedIn the margins within which its outcome was proved, the tightest first
 * @param isDisputed whether two narrow frames disagree, and no wide one has decided between them
 * @param unfinished a frame that had to finish and did not, in which case there is no outcome
 * @param obstacle why that frame did not finish
 * @param isOverturned whether that frame has already refuted the result's outcome or move
 */
public record LadderResult(
    FrameResult result,
    List<Margin> confirmedIn,
    boolean isDisputed,
    @Nullable FrameResult unfinished,
    Obstacle obstacle,
    boolean isOverturned) {

  /** The outcome, if it was checked as far as it had to be. */
  public @Nullable Fate outcome() {
    return unfinished == null ? result.bounds().outcome() : null;
  }

  /** The frame that an answer tells of. */
  public FrameResult reported() {
    return unfinished == null ? result : unfinished;
  }

  /** The frame to guess in. A move that works in a narrow one mostly works in a wide one too. */
  public FrameResult promising() {
    boolean hasMove = result.bounds().outcome() != null && !result.gainsNothing();
    return hasMove && !isOverturned && result.margin() != Margin.TIGHT ? result : reported();
  }
}
