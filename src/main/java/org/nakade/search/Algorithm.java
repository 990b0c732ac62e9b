package org.nakade.search;

/** The searches on offer. They agree wherever they finish. */
public enum Algorithm {
  MINIMAX,
  ALPHABETA,
  DFPN
}
