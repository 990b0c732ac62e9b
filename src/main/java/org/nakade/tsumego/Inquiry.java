package org.nakade.tsumego;

import org.jspecify.annotations.Nullable;

/**
 * A problem that has been solved as far as its budget went, and can be followed move by move with
 * the same stones at stake and the same table.
 *
 * @param start its position in the frame that the solution went by; null where no life-and-death
 *     problem was found
 */
public record Inquiry(Solution solution, @Nullable Spot start) {}
