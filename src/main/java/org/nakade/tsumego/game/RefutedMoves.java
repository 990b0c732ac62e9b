package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.has;
import static org.nakade.tsumego.game.FightZones.EVERYWHERE;
import static org.nakade.tsumego.game.LifeGame.PASS;

import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.go.Word;
import org.nakade.search.Refutations;

/** A refuted move that lies outside its own zone, a bystander, stands for all moves that do. */
@AnyWidth
final class RefutedMoves implements Refutations {
  private final FightZones zones;
  private final ZoneTokens tokens;
  private final int[] moves;
  private final long[] zonesOfMoves;
  private int count;
  private long mustPlay = EVERYWHERE;
  private long zoneOfBystanders = NONE;

  RefutedMoves(FightZones zones, ZoneTokens tokens, int maxMoves) {
    this.zones = zones;
    this.tokens = tokens;
    moves = new int[maxMoves];
    zonesOfMoves = Cells.array(maxMoves);
  }

  @Override
  public void clear() {
    count = 0;
    mustPlay = EVERYWHERE;
    zoneOfBystanders = NONE;
  }

  @Override
  public void add(int move, @Word long zoneAfter) {
    if (!mustPlay(move)) {
      return;
    }
    long zone = zones.beforeLosingMove(move, tokens.zoneOf(zoneAfter));
    if (move == PASS) {
      zoneOfBystanders |= zone;
      mustPlay &= zones.passStandsForOthers(zone) ? zone : mustPlay;
    } else if (has(zone, move)) {
      moves[count] = move;
      zonesOfMoves[count++] = zone;
    } else {
      zoneOfBystanders |= zone;
      mustPlay &= zone;
    }
  }

  @Override
  public boolean standForOthers() {
    return mustPlay != EVERYWHERE;
  }

  @Override
  public boolean mustPlay(int move) {
    return move == PASS || has(mustPlay, move);
  }

  @Override
  public @Word long zoneOfLoss() {
    long union = zoneOfBystanders;
    for (int i = 0; i < count; i++) {
      union |= has(mustPlay, moves[i]) ? zonesOfMoves[i] : NONE;
    }
    return tokens.tokenOf(zones.ofLoss(union, mustPlay));
  }
}
