package org.nakade.play;

import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One side of a game.
 *
 * @param name safe to print
 * @param computer chooses its moves, or null for a person
 */
public record Seat(String name, @Nullable IntSupplier computer) {
  boolean isPerson() {
    return computer == null;
  }
}
