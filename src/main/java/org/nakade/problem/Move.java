package org.nakade.problem;

import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.sgf.SgfNode;
import org.nakade.sgf.SgfValue;

/** A move as it is written. */
record Move(Colour colour, SgfValue value) {
  static @Nullable Move in(SgfNode node) {
    for (Colour colour : Colour.values()) {
      if (node.has(colour.letter())) {
        return new Move(colour, node.values(colour.letter()).get(0));
      }
    }
    return null;
  }

  boolean isPass(BoardSize size) {
    return Coordinates.isPass(value.token(), size);
  }
}
