package org.nakade.tsumego.network;

/** Two towers of one size: for the defender to move, and for the attacker. */
public record Towers(Tower defender, Tower attacker) {
  public Tower of(boolean defenderMoves) {
    return defenderMoves ? defender : attacker;
  }

  public Tower.Size size() {
    return defender.size();
  }
}
