package org.nakade.tsumego.game;

import org.nakade.tsumego.network.Example;

/** Collects positions for training. */
public interface Recorder {
  /** How much chance to add to the move order, so that cheaper proofs can turn up; 0 for none. */
  float exploration();

  /** Whether to record a position that was expected to take this many nodes. */
  boolean wants(float expected);

  /** Replaces what was recorded under this key in the same search. */
  void record(long key, Example example);
}
