package org.nakade.gtp;

/** Why a command fails. The message is the text of its {@code ?} reply. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  Refusal(String message) {
    super(message, null, false, false);
  }

  static Refusal syntaxError() {
    return new Refusal("syntax error");
  }
}
