package org.nakade.tsumego;

import org.nakade.go.Colour;

/**
 * The grade of a ko.
 *
 * @param kind what sort of ko it is
 * @param takesFirst who takes it first, so that the other side must find the first threat
 * @param threats how many outside threats the other side needs to win it
 * @param approachMoves how many extra moves one side must make before the ko is direct
 */
public record Ko(Kind kind, Colour takesFirst, int threats, int approachMoves) {
  /** The sorts of ko that books tell apart. */
  public enum Kind {
    DIRECT,
    TWO_STAGE,
    APPROACH,
    TEN_THOUSAND_YEAR
  }
}
