package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.game.GoGame.PASS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Refutations;

/**
 * The refuted moves of one position, and the moves of the whole board that they leave open.
 *
 * <p>A refuted move outside its own zone, a bystander, stands for all moves outside it. If the pass
 * was only passed back, as in a seki, the winner waits instead: it passes after every move outside
 * the zones of all the refutations, and that union grows until each move in it is refuted.
 */
final class DuelRefutations implements Refutations {
  // A move that comes up late is far from the fight, and seldom works.
  private static final float LATE_PROOF = 200;
  private static final float LATE_REFUTATION = 4;

  private record Refuted(int move, Zone zone) {}

  private final Duel duel;
  private final DuelZones zones;
  private final ZoneStore store;
  private final boolean usesZones;
  private final List<Refuted> refuted = new ArrayList<>();
  private final BitSet done = new BitSet();

  /** The zone of the bystanders, and the moves that none of them stands for. */
  private @Nullable Zone bystanders;

  private final BitSet mustPlay = new BitSet();

  /** The union so far, while the winner waits. */
  private @Nullable Zone waiting;

  DuelRefutations(Duel duel, DuelZones zones, ZoneStore store, boolean usesZones) {
    this.duel = duel;
    this.zones = zones;
    this.store = store;
    this.usesZones = usesZones;
  }

  @Override
  public void clear() {
    refuted.clear();
    done.clear();
    bystanders = null;
    waiting = null;
  }

  @Override
  public void add(int move, long zoneAfter) {
    done.set(move);
    Zone zone = usesZones ? store.zoneOf(zoneAfter) : Zone.everywhere();
    zones.beforeLosingMove(move, zone);
    if (zone.has(Zone.LAST_PASS)) {
      zone.pinned.clear(Zone.LAST_PASS);
      waiting = zone;
      waitLonger(zone);
    } else if (move == PASS || !zone.has(move)) {
      addBystander(zone);
    } else {
      refuted.add(new Refuted(move, zone));
      if (waiting != null && bystanders == null) {
        waitLonger(waiting);
      }
    }
  }

  @Override
  public boolean standForOthers() {
    return bystanders != null || waiting != null;
  }

  @Override
  public boolean mustPlay(int move) {
    return move == PASS ? bystanders == null : mustPlay.get(move);
  }

  @Override
  public int lateMoves(int[] moves, float[] toProve, float[] toRefute) {
    int count = 0;
    for (int cell = mustPlay.nextSetBit(WholeBoard.FIRST);
        cell >= 0 && count < moves.length;
        cell = mustPlay.nextSetBit(cell + 1)) {
      if (!done.get(cell) && duel.isLegal(cell)) {
        toProve[count] = LATE_PROOF;
        toRefute[count] = LATE_REFUTATION;
        moves[count++] = cell;
      }
    }
    return count;
  }

  @Override
  public long zoneOfLoss() {
    if (bystanders == null) {
      return store.tokenOf(Objects.requireNonNull(waiting), duel.board);
    }
    addAnswers(bystanders);
    zones.complete(1 - duel.mover(), bystanders);
    return store.tokenOf(bystanders, duel.board);
  }

  private void addBystander(Zone zone) {
    zone.allowOneMove();
    if (bystanders == null) {
      bystanders = zone;
      mustPlay.clear();
      mustPlay.or(zone.pinned);
    } else {
      bystanders.add(zone);
      mustPlay.and(zone.pinned);
    }
  }

  /** Takes into the union all that the moves in it need. */
  private void waitLonger(Zone union) {
    if (bystanders != null) {
      return;
    }
    do {
      mustPlay.clear();
      mustPlay.or(union.pinned);
      addAnswers(union);
      zones.complete(1 - duel.mover(), union);
      union.allowAllMoves(duel.board);
    } while (!mustPlay.equals(union.pinned));
  }

  /** Adds why each move that must be played fails, or cannot be played. */
  private void addAnswers(Zone union) {
    for (Refuted one : refuted) {
      if (mustPlay.get(one.move)) {
        union.add(one.zone);
      }
    }
    for (int cell = mustPlay.nextSetBit(0); cell >= 0; cell = mustPlay.nextSetBit(cell + 1)) {
      if (duel.board.at(cell) == WholeBoard.EMPTY && !duel.isLegal(cell)) {
        zones.withIllegalMove(cell, union);
      }
    }
  }
}
