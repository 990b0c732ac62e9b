package org.nakade.play;

/** A move that cannot be read or played. The message is for the user. */
public final class IllegalMoveException extends Exception {
  private static final long serialVersionUID = 1L;

  public IllegalMoveException(String message) {
    super(message);
  }
}
