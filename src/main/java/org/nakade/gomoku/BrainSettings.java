package org.nakade.gomoku;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;

/** What a Gomocup manager has said with INFO, and the limits that follow from it. */
public final class BrainSettings {
  private static final long DEFAULT_TURN_MILLIS = 5000;

  /** A move takes at most this fraction of what is left of the match. */
  private static final int MOVES_AHEAD = 15;

  /** Kept back for pauses of the JVM and for the pipe: a fifth of the time, and this much. */
  private static final long SPARE_MILLIS = 40;

  private static final long JVM_BYTES = 96L << 20;
  private static final long LEAST_TABLE_BYTES = 1L << 20;

  private static final int EXACTLY_FIVE = 1;
  private static final int CONTINUOUS = 2;
  private static final int RENJU = 4;
  private static final int CARO = 8;

  private final Map<String, Long> values = new HashMap<>();
  private final long mostTableBytes;
  private final RandomGenerator random;

  public BrainSettings(long mostTableBytes, RandomGenerator random) {
    this.mostTableBytes = mostTableBytes;
    this.random = random;
  }

  /** Takes "key value". The protocol has no reply to INFO, so what is no number is ignored. */
  void set(String info) {
    String[] words = info.split("\\s+", 2);
    if (words.length == 2 && words[1].matches("-?\\d{1,18}")) {
      values.put(words[0].toLowerCase(Locale.ROOT), Long.parseLong(words[1]));
    }
  }

  /** Throws {@link IllegalArgumentException}, with words for the manager, for another rule. */
  Rule rule() {
    long bits = values.getOrDefault("rule", 0L);
    if ((bits & ~EXACTLY_FIVE) == 0) {
      return bits == EXACTLY_FIVE ? Rule.STANDARD : Rule.FREESTYLE;
    }
    String name = (bits & CONTINUOUS) != 0 ? "the continuous game" : "rule " + bits;
    name = (bits & RENJU) != 0 ? "renju" : (bits & CARO) != 0 ? "caro" : name;
    throw new IllegalArgumentException(name + " is not played, only freestyle and exactly five");
  }

  long thinkingMillis() {
    long match = limit("timeout_match");
    long left =
        match == Long.MAX_VALUE && values.containsKey("timeout_match")
            ? match
            : values.getOrDefault("time_left", match);
    long turn =
        Math.min(values.getOrDefault("timeout_turn", DEFAULT_TURN_MILLIS), left / MOVES_AHEAD);
    return Math.max(0, turn - turn / 5 - SPARE_MILLIS);
  }

  /** Outgrown tables lie about until they are collected, so only a part of the room is used. */
  long tableBytes() {
    long room = (limit("max_memory") - JVM_BYTES) / 4;
    return Math.max(LEAST_TABLE_BYTES, Math.min(mostTableBytes, room));
  }

  /** The budget of one move. Its clock starts now. */
  Budget newBudget() {
    return Budget.of(Duration.ofMillis(thinkingMillis()), limit("max_node"));
  }

  GomokuPlayer player() {
    int depth = (int) Math.min(SearchSettings.ANY_DEPTH, limit("max_depth"));
    SearchSettings search = new SearchSettings(Algorithm.DFPN, tableBytes(), depth, 1);
    return new GomokuPlayer(
        GomokuPlayer.Level.BEST, GomokuPlayer.DEFAULT_AGGRESSION, search, random);
  }

  /** A value for which 0 means no limit. */
  private long limit(String key) {
    long value = values.getOrDefault(key, 0L);
    return value > 0 ? value : Long.MAX_VALUE;
  }
}
