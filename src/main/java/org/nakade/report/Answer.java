package org.nakade.report;

import org.nakade.tsumego.Solution;

/** What there is to say about one problem of one file. */
public sealed interface Answer {
  Source source();

  /**
   * Where a problem comes from.
   *
   * @param index its number in the file, from 1
   * @param hasNeighbours whether the file holds other problems
   */
  record Source(String file, int index, boolean hasNeighbours) {
    /** The name that people see, safe to print. */
    String label() {
      return PlainText.of(file) + (hasNeighbours ? " #" + index : "");
    }
  }

  /** The solver's answer, proved or not. */
  record Searched(Source source, Solution solution, double millis) implements Answer {}

  /** A problem that could not be read or put to the solver. */
  record Failed(Source source, String message) implements Answer {
    /** One line for people, safe to print. */
    String text() {
      return source.label() + ": " + PlainText.of(message);
    }
  }
}
