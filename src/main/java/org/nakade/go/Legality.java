package org.nakade.go;

/** Whether a move may be played, and why not. */
public enum Legality {
  LEGAL("it is legal"),
  OFF_BOARD("the point is off the board"),
  OCCUPIED("the point is occupied"),
  SUICIDE("it is suicide"),
  KO_BAN("it retakes a ko at once");

  private final String reason;

  Legality(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
