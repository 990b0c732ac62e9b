package org.nakade.api;

import java.io.IOException;

/** A problem that cannot be read. The message names the file, the place in it and the cause. */
public final class SgfException extends IOException {
  private static final long serialVersionUID = 1L;

  SgfException(String message) {
    super(message);
  }
}
