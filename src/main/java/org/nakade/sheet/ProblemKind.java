package org.nakade.sheet;

import org.nakade.tsumego.answer.Fate;

/** What best play achieves. */
public enum ProblemKind {
  LIVE,
  KILL,
  KO,
  SEKI,

  /** A capture, a link or a race. */
  TESUJI;

  static ProblemKind of(Fate outcome) {
    return switch (outcome) {
      case ALIVE -> LIVE;
      case DEAD -> KILL;
      case KO -> KO;
      case SEKI -> SEKI;
    };
  }
}
