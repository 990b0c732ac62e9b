package org.nakade.search;

/** A game that several threads can search at once, each on a twin of its own. */
public interface SharedGame extends Game {
  /**
   * The twin for one helper thread, counted from 1, set to the present position. It has the same
   * keys, and it shares no state that either changes without a lock.
   */
  Game twin(int thread);
}
