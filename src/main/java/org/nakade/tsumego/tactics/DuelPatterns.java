package org.nakade.tsumego.tactics;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Game;
import org.nakade.search.ZonedGame;

/** Solved positions, cut down to their zones. A position that matches one has its result. */
final class DuelPatterns {
  /** Of those with one signature, only this many that were used last are tried. */
  private static final int TRIED = 32;

  /** A result, with the question that it was proved for. */
  static final class Pattern {
    final long zone;
    final int winner;
    private final byte prover;
    private final byte threats;
    private final byte sacrifices;
    private @Nullable Pattern next;

    private Pattern(long zone, int winner, Duel duel) {
      this.zone = zone;
      this.winner = winner;
      prover = (byte) duel.prover();
      threats = (byte) duel.threats();
      sacrifices = (byte) duel.sacrifices();
    }
  }

  private record Shelf(long signature, int lost, int mover) {
    // Written out because a record's own versions are slow to start.
    @Override
    public boolean equals(Object other) {
      return other instanceof Shelf shelf
          && signature == shelf.signature
          && lost == shelf.lost
          && mover == shelf.mover;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(signature) + mover;
    }
  }

  private final Duel duel;
  private final Finish finish;
  private final ZoneStore store;
  private final Map<Shelf, Pattern> latest = new HashMap<>();

  DuelPatterns(Duel duel, Finish finish, ZoneStore store) {
    this.duel = duel;
    this.finish = finish;
    this.store = store;
  }

  @Nullable Pattern find() {
    Shelf shelf = shelf();
    Pattern before = null;
    Pattern pattern = latest.get(shelf);
    for (int tried = 0; pattern != null && tried < TRIED; tried++) {
      if (store.matches(pattern.zone, duel.board) && applies(pattern)) {
        if (before != null) {
          before.next = pattern.next;
          pattern.next = latest.put(shelf, pattern);
        }
        return pattern;
      }
      before = pattern;
      pattern = pattern.next;
    }
    return null;
  }

  /** Keeps a result, unless it rests on the last move: on a pass to return, or on a ko's ban. */
  void add(int winner, long zone) {
    if (zone != ZonedGame.EVERYWHERE && !store.pins(zone, Zone.LAST_PASS) && !pinsKo(zone)) {
      Pattern pattern = new Pattern(zone, winner, duel);
      pattern.next = latest.put(shelf(), pattern);
    }
  }

  private Shelf shelf() {
    return new Shelf(finish.signature(), duel.lost(), duel.mover());
  }

  /** More threats only help the winner. */
  private boolean applies(Pattern pattern) {
    int winner = pattern.winner;
    int moreThreats = duel.threats() - pattern.threats;
    int moreSacrifices = duel.sacrifices() - pattern.sacrifices;
    boolean isAsEasy =
        (winner == WholeBoard.DEFENDER ? moreThreats >= 0 : moreThreats <= 0)
            && (winner == duel.prover() || moreSacrifices >= 0);
    return (isAsEasy || !store.pins(pattern.zone, Zone.THREATS))
        && (pattern.prover == duel.prover() || !store.pins(pattern.zone, Zone.AIM))
        && !pinsKo(pattern.zone)
        && (winner == duel.mover() || duel.passes() == 0);
  }

  private boolean pinsKo(long zone) {
    return duel.board.ko() != Game.NO_MOVE && store.pins(zone, duel.board.ko());
  }
}
