package org.nakade.tsumego.game;

import java.util.Set;

/** The exact rules that save search. Any may be switched off, and no result may change. */
public enum Shortcut {
  /** An area without room for two eyes is given to the attacker. */
  EYE_SPACE,
  /** Attacking stones with two ways to connect count as connected. */
  CONNECTIONS,
  /** A group whose only eye space is small is judged by that space alone. */
  BIG_EYES,
  /** Moves outside the zone of a refutation are not searched. */
  ZONES,
  /** A position that matches the zone of a solved one is solved. */
  PATTERNS,
  /** A zone of death says which eye points are left, and not how the wall runs. */
  HOPES,
  /** A hunt is decided by counting where the chain can gain no liberty, or enough with one move. */
  LIBERTY_COUNT;

  public static final Set<Shortcut> ALL = Set.of(values());
}
