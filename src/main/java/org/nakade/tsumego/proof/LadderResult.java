package org.nakade.tsumego.proof;

import java.util.ArrayList;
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

  /**
   * The frame that has told most, and then the roomier ones, which are nearer to the real board.
   */
  public List<FrameResult> framesToGuessIn(ProverCache provers) {
    List<FrameResult> frames = new ArrayList<>(List.of(promising()));
    for (Margin margin : List.of(Margin.NORMAL, Margin.WIDE)) {
      FrameResult last = frames.get(frames.size() - 1);
      if (last.margin().compareTo(margin) < 0) {
        last.frames()
            .frame(margin)
            .filter(frame -> frame.key() != last.path().frame().key())
            .ifPresent(frame -> frames.add(last.unreadIn(frame, margin, provers)));
      }
    }
    return frames;
  }

  /** A move that works in a narrow frame mostly works in a wide one too. */
  private FrameResult promising() {
    boolean hasMove = result.bounds().outcome() != null && !result.gainsNothing();
    return hasMove && !isOverturned && result.margin() != Margin.TIGHT ? result : reported();
  }
}
