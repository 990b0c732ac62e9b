package org.nakade.sgf;

/** Something wrong in a file: where, and what, in words for the user. */
public record Fault(Place place, String cause) {
  @Override
  public String toString() {
    return place + ": " + cause;
  }
}
