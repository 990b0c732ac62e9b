package org.nakade.problem;

/** What the side to move is asked to do. */
public enum Goal {
  LIVE,
  KILL
}
