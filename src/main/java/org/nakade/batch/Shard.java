package org.nakade.batch;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of {@code count} parts of a run, from 1. Problems are dealt out in turn, like cards. */
public record Shard(int number, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  /** Reads "K/N". */
  public static Optional<Shard> parse(String text) {
    Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    return shard.number >= 1 && shard.number <= shard.count ? Optional.of(shard) : Optional.empty();
  }

  /** Whether the problem at this place in the whole run, from 0, is in this part. */
  public boolean holds(long place) {
    return place % count == number - 1;
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
