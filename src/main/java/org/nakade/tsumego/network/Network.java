package org.nakade.tsumego.network;

import java.io.IOException;

/** What guesses the best moves and the size of their proofs. Immutable, and shared by threads. */
public interface Network {
  /** The network that ships in the jar. */
  static Network builtIn() {
    return Shipped.Search.NETWORK;
  }

  /** The one for captures, links and races. */
  static Network forTactics() {
    return Shipped.ForTactics.NETWORK;
  }

  /**
   * A weak network that stands for a player's first impression: which moves look natural, and which
   * tempt. It is never trained again, so that lines, reviews and grades outlast better searches.
   */
  static Network firstImpressions() {
    return Shipped.FirstImpressions.NETWORK;
  }

  /** A network that likes all moves the same. */
  static Network blank() {
    Tower empty = new Tower(new Tower.Size(Tower.Size.CHANNEL_STEP, 1));
    return new TowerNetwork(new Towers(empty, empty), new Towers(empty, empty));
  }

  /** Reads weights in any format that a release has written. */
  static Network of(byte[] bytes) throws IOException {
    return WeightsFile.read(bytes);
  }

  Evaluator newEvaluator();

  float knob(Knob knob);
}
