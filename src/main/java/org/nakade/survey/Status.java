package org.nakade.survey;

/** What a survey says of a group. The first four are proved. */
public enum Status {
  ALIVE,
  DEAD,
  SEKI,
  /** Its fate depends on who plays first, or on a ko. */
  UNSETTLED,
  /** It has room to run, and is taken to be safe. */
  OPEN,
  UNKNOWN
}
