package org.nakade.tsumego;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.region.Margin;

/**
 * What the ladder of frames says of a position.
 *
 * @param fight the position in the frame to go by
 * @param outcome the defender's fate in that frame
 * @param confirmedIn the margins within which that was proved, the tightest first
 * @param isDisputed whether two narrow frames disagree, and no wide one has decided between them
 * @param isTrusted whether it was checked as far as was asked
 * @param isTooOpen whether no budget would have sufficed for that
 * @param move reaches the outcome, if one is needed
 */
public record ConfirmedOutcome(
    FightPosition fight,
    Fate outcome,
    List<Margin> confirmedIn,
    boolean isDisputed,
    boolean isTrusted,
    boolean isTooOpen,
    @Nullable Point move) {}
