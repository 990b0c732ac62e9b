package org.nakade.tsumego.network;

/** A network at work. One to a thread. */
public interface Evaluator {
  /** The next call may use the forecast again. */
  Forecast evaluate(PositionGraph graph);

  /** The best forecast that it has, whatever that costs. */
  default Forecast ponder(PositionGraph graph) {
    return evaluate(graph);
  }
}
