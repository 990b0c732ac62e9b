package org.nakade.tsumego.answer;

import org.nakade.problem.Goal;

/** What a fight is about. */
public enum StakeKind {
  /** Whether a group lives. */
  LIFE,
  /** Whether some chains are captured. */
  CAPTURE,
  /** Whether two chains are cut apart. */
  LINK,
  /** Which of two chains captures the other. */
  RACE;

  /** What one side wants in such a fight. */
  public Goal goal(boolean defends) {
    Goal defence =
        switch (this) {
          case LIFE -> Goal.LIVE;
          case CAPTURE -> Goal.SAVE;
          case LINK -> Goal.CONNECT;
          case RACE -> Goal.RACE;
        };
    return defends ? defence : defence.turnedRound();
  }

  public static StakeKind of(Goal goal) {
    return switch (goal) {
      case LIVE, KILL -> LIFE;
      case SAVE, CAPTURE -> CAPTURE;
      case CONNECT, CUT -> LINK;
      case RACE -> RACE;
    };
  }
}
