package org.nakade.api;

/** What the first player is to do. */
public enum Aim {
  LIVE,
  KILL,
  SAVE,
  CAPTURE,
  CONNECT,
  CUT,
  RACE
}
