package org.nakade.search;

/** The moves of one position on the path of a df-pn search, with what is known of each. */
final class Branches {
  /** Stands for a refutation that rests on no position of the path. */
  static final int INDEPENDENT = Integer.MAX_VALUE;

  final int[] moves;
  final long[] keys;
  final float[] toProve;
  final float[] toRefute;

  /** The moves before this index are still open; the others are refuted or need no search. */
  int open;

  /** The shallowest ply whose repetition any refutation rests on. */
  int restsOn;

  private final long[] refutedZones;
  private long mustPlay;
  private long refuted;
  private long zoneOfBystanders;

  Branches(int maxMoves) {
    moves = new int[maxMoves];
    keys = new long[maxMoves];
    toProve = new float[maxMoves];
    toRefute = new float[maxMoves];
    refutedZones = new long[Long.SIZE];
  }

  void reset(int count) {
    open = count;
    restsOn = INDEPENDENT;
    mustPlay = ZonedGame.EVERYWHERE;
    refuted = 0;
    zoneOfBystanders = 0;
  }

  /** Closes a move by putting the last open one in its place. */
  void close(int index) {
    open--;
    int move = moves[index];
    moves[index] = moves[open];
    moves[open] = move;
    keys[index] = keys[open];
    toProve[index] = toProve[open];
    toRefute[index] = toRefute[open];
  }

  /** Notes the zone of a refuted move. One that lies outside its zone stands for all that do. */
  void noteZone(int move, long zone) {
    if (move != ZonedGame.PASS && (zone >>> move & 1) != 0) {
      refuted |= 1L << move;
      refutedZones[move] = zone;
      return;
    }
    long narrowed = mustPlay & (zone | 1L << ZonedGame.PASS);
    if (move == ZonedGame.PASS || narrowed != mustPlay) {
      zoneOfBystanders |= zone;
    }
    mustPlay = narrowed;
  }

  boolean mustPlay(int move) {
    return (mustPlay >>> move & 1) != 0;
  }

  /** Closes the moves that a refuted one stands for. */
  void closeBystanders() {
    for (int i = open - 1; i >= 0; i--) {
      if (!mustPlay(moves[i])) {
        close(i);
      }
    }
  }

  /** The zone of the position, once every move is refuted. */
  long lostZone(ZonedGame game) {
    long union = zoneOfBystanders;
    for (long rest = refuted & mustPlay; rest != 0; rest &= rest - 1) {
      union |= refutedZones[Long.numberOfTrailingZeros(rest)];
    }
    return game.lostZone(union, mustPlay);
  }
}
