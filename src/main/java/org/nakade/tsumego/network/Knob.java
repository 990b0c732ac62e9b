package org.nakade.tsumego.network;

/** The constants that turn forecasts into proof numbers. They are tuned with each network. */
public enum Knob {
  /** How steeply the cost of a win rises as the move gets less likely. */
  DOUBT_OF_WIN(0.85f, 0.3f),

  /** The same for a loss. */
  DOUBT_OF_LOSS(1f, 0.3f),

  /** How much the expected work of a win counts. */
  WORK_OF_WIN(0.95f, 0.15f),

  /** The same for a loss. */
  WORK_OF_LOSS(1.2f, 0.15f),

  /** How much it counts that one move's proof is expected to be larger than another's. */
  WORK_OF_MOVE(1.6f, 0.6f),

  /** What a loss costs beside a win that looks as likely and as large. */
  PRICE_OF_LOSS(0.7f, 0.5f),

  /** How far a pass that would end the game ranks below the chance that no move wins. */
  RELUCTANCE(1.6f, 0.6f),

  /** By what share a move may get costlier than the next best before the search turns to that. */
  SLACK(0.25f, 0.7f),

  /** The same for the cost of refuting a move, against what it was. */
  HEADWAY(0.6f, 0.7f),

  /** The pass is refuted first while that looks cheaper than this share of a win. */
  PASS_SHARE(0.001f, 1.2f),

  /** The deep tower is asked where the quick one expects at least this many nodes. */
  DEEP_FROM(100f, 0.5f),

  /** The least that a position is still expected to cost, for each node that it has taken. */
  WEARINESS(1e-6f, 1f),

  /** How much a guess heeds what was learned by sparring: 1, or nothing if there was none. */
  SPARRING(1e-6f, 0f);

  private final float standard;

  private final float turn;

  Knob(float standard, float turn) {
    this.standard = standard;
    this.turn = turn;
  }

  /** The logarithm of a factor by which it must change to make some difference. */
  public float turn() {
    return turn;
  }

  /** Its value before any tuning. */
  public float standard() {
    return standard;
  }
}
