package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.has;
import static org.nakade.go.Cells.only;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.Set;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;

/**
 * What a fight's rules add to a relevance zone: passes, threats, hopeless areas and illegal moves.
 */
@AnyWidth
final class FightZones {
  /** The zone that promises nothing about other positions. */
  static final long EVERYWHERE = ~NONE;

  /** In a zone, this bit says that the result rests on the question: its aim or its ko threats. */
  static final long QUESTION = only(Cells.BITS - 1);

  private final Fight fight;
  private final Board board;
  private final Zones zones;
  private final LostHopes lostHopes;
  private final boolean countsHopes;

  FightZones(Fight fight, Set<Shortcut> shortcuts) {
    this.fight = fight;
    this.board = fight.board();
    this.zones = new Zones(board);
    this.lostHopes = new LostHopes(board.grid(), fight.eyeSpace());
    countsHopes = shortcuts.contains(Shortcut.HOPES);
  }

  long beforeWinningMove(int move, long after) {
    int mover = fight.mover();
    if (after == EVERYWHERE) {
      return after;
    }
    if (move == PASS) {
      return zones.closed(mover, after);
    }
    long needed = has(board.ko(), move) ? after | QUESTION : after;
    if (mover == ATTACKER) {
      needed = countsHopes ? withLostHopes(move, needed) : withDrops(move, needed);
    }
    return zones.beforeWinningMove(mover, move, needed);
  }

  /** Whether a refuted pass shows that the moves outside its zone lose too. */
  boolean passStandsForOthers(long zone) {
    // It does not if it loses only because it ends the game, or because it costs the threats.
    return zone != QUESTION && fight.passes() == 0;
  }

  long beforeLosingMove(int move, long after) {
    if (after == EVERYWHERE) {
      return after;
    }
    if (move == PASS) {
      // A pass that costs all the threats loses however many there were.
      return fight.passes() == 0 ? after : after & ~QUESTION;
    }
    long needed = fight.mover() == ATTACKER ? withDrops(move, after) : after;
    return zones.beforeLosingMove(fight.mover(), move, needed | board.ko() & only(move));
  }

  /** Adds why the points of {@code mustPlay} that were not searched are illegal. */
  long ofLoss(long union, long mustPlay) {
    if (union == EVERYWHERE) {
      return union;
    }
    long zone = union;
    long barred = mustPlay & board.empty() & ~fight.legalMoves();
    if ((barred & board.ko()) != 0) {
      zone |= QUESTION | board.ko();
    }
    for (long rest = barred & ~board.ko(); rest != 0; rest = withoutFirst(rest)) {
      zone = zones.withSuicide(fight.mover(), first(rest), zone);
    }
    return mustPlay == EVERYWHERE ? withOutsideMoves(zone) : zone;
  }

  /**
   * No refutation stands for moves outside the zone, so they are answered by passing. That is
   * enough if they cannot end the game: if the stones that decide it are inside, or else all their
   * room is.
   */
  private long withOutsideMoves(long zone) {
    long guard = fight.mover() == ATTACKER ? fight.ending().guard(zone) : roomOfTarget();
    return zones.closed(1 - fight.mover(), zone | guard);
  }

  /** The areas of the stones at stake, with the wall that closes them in. */
  private long roomOfTarget() {
    long wall = fight.wall();
    long room = board.grid().flood(fight.target(), board.grid().all() & ~wall);
    return room | fight.eyeSpace().reason(wall, fight.target());
  }

  /** The stones that an attacker's move would add to the wall. */
  private long joinedBy(int move) {
    return board.joinsSafety(ATTACKER, move)
        ? only(move) | board.chains(board.grid().neighbours(move) & board.stones(ATTACKER))
        : NONE;
  }

  /** Adds why a winning move of the attacker takes away the hopes that it does. */
  private long withLostHopes(int move, long after) {
    long captured = board.captures(ATTACKER, move);
    long joined = joinedBy(move);
    if ((joined | captured & fight.target()) == 0) {
      return after;
    }
    long zone = after;
    if ((after & ~fight.wall() & ~joined & ~QUESTION) != 0) {
      fight.play(move);
      zone |= fight.reasonForFilling(after);
      fight.undo();
    }
    long target = fight.target() & ~captured;
    return zone
        | lostHopes.reason(fight.eyes(), joined, fight.wall() | joined, target, zone | only(move));
  }

  /** Adds why the areas that a move leaves without hope are filled with wall after it. */
  private long withDrops(int move, long after) {
    if (!board.joinsSafety(ATTACKER, move) && board.captures(ATTACKER, move) == 0) {
      return after;
    }
    fight.play(move);
    long reason = fight.reasonForLastDrop(after);
    fight.undo();
    return after | reason;
  }
}
