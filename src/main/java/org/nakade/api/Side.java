package org.nakade.api;

import org.nakade.go.Colour;

/** A player. */
public enum Side {
  BLACK,
  WHITE;

  static Side of(Colour colour) {
    return colour == Colour.BLACK ? BLACK : WHITE;
  }
}
