package org.nakade.problem;

import org.nakade.sgf.Fault;

/** What stands at one place in a file: a problem, or the reason why it cannot be read. */
public sealed interface Reading {
  /** A problem that was read. */
  record Posed(Problem problem) implements Reading {}

  /** A problem whose position is not certain, or a file that holds none. */
  record Broken(Fault fault) implements Reading {}
}
