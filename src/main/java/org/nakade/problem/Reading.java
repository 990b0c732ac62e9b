package org.nakade.problem;

import org.nakade.sgf.Fault;

/** What stands at one place in a file: a problem, or the reason why it cannot be read. */
public sealed interface Reading {
  /** A problem that was read, and where its answers are. */
  record Posed(Problem problem, AnswerTree answers) implements Reading {}

  /** A problem whose position is not certain, or a file that holds none. */
  record Broken(Fault fault) implements Reading {}
}
