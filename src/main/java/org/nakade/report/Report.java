package org.nakade.report;

/** Takes answers in input order and writes each at once. */
public interface Report {
  /** Says how many problems have been found so far. It may be called from another thread. */
  default void expect(long total) {}

  void add(Answer answer);

  /** Called after the last answer. */
  default void finish() {}

  /**
   * Called instead of {@link #finish} where answers are missing.
   *
   * @param reason sentences on which are missing, and why
   */
  default void finishEarly(String reason) {
    finish();
  }
}
