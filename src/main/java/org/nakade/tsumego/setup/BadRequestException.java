package org.nakade.tsumego.setup;

/** A request that does not fit its problem. The message is for the user. */
public final class BadRequestException extends Exception {
  private static final long serialVersionUID = 1L;

  public BadRequestException(String message) {
    super(message);
  }
}
