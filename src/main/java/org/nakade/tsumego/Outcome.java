package org.nakade.tsumego;

/** The defender's fate, from worst to best for the defender. */
public enum Outcome {
  DEAD,
  KO,
  SEKI,
  ALIVE
}
