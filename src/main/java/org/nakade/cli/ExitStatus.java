package org.nakade.cli;

/** How a command ends. Running out of time is a result, not a failure. */
final class ExitStatus {
  static final int DONE = 0;

  /** A recorded answer is faulty. */
  static final int FAULTY = 1;

  /** A wrong call, an input that cannot be read, or an output that cannot be written. */
  static final int FAILED = 2;

  private ExitStatus() {}
}
