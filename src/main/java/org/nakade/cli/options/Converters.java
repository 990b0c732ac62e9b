package org.nakade.cli.options;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nakade.batch.Shard;
import org.nakade.go.Colour;
import org.nakade.problem.answers.Marks;
import org.nakade.sgf.Charsets;
import org.nakade.tsumego.network.Tower;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags, and says what was expected where it cannot. */
public final class Converters {
  private Converters() {}

  /** A positive number of seconds. */
  static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      Matcher number = Pattern.compile("(\\d*\\.?\\d+)s?").matcher(text);
      long nanos = number.matches() ? (long) (Double.parseDouble(number.group(1)) * 1e9) : 0;
      if (nanos <= 0) {
        throw expected(text, "a positive number of seconds, such as 10 or 0.5");
      }
      return Duration.ofNanos(nanos);
    }
  }

  /** A positive whole number. */
  public static final class Count implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return positive(text, Long.MAX_VALUE);
    }
  }

  /** A positive number of threads or plies. */
  public static final class SmallCount implements ITypeConverter<Integer> {
    private static final int MOST = 4096;

    @Override
    public Integer convert(String text) {
      return (int) positive(text, MOST);
    }
  }

  /** A size in bytes. The unit is required, since a bare 512 could mean either. */
  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Matcher size = Pattern.compile("(\\d*\\.?\\d+) ?([kmgt])(i?b)?").matcher(lowerCase(text));
      if (!size.matches()) {
        throw expected(text, "a size with its unit, such as 512M or 4G");
      }
      long unit = 1L << 10 * (1 + "kmgt".indexOf(size.group(2)));
      return (long) (Double.parseDouble(size.group(1)) * unit);
    }
  }

  /** The sizes of a network's quick towers, and of its deep ones. */
  public record Sizes(Tower.Size quick, Tower.Size deep) {}

  /** Such as 16x2,64x4. */
  public static final class TowerSizes implements ITypeConverter<Sizes> {
    @Override
    public Sizes convert(String text) {
      String[] numbers = text.split("[x,]", -1);
      if (text.matches("\\d{1,4}x\\d{1,4},\\d{1,4}x\\d{1,4}")) {
        Sizes sizes = new Sizes(size(numbers[0], numbers[1]), size(numbers[2], numbers[3]));
        if (sizes.quick().isPossible() && sizes.deep().isPossible()) {
          return sizes;
        }
      }
      throw expected(
          text,
          "two sizes such as 16x2,64x4: channels in steps of 16 up to 256, and up to 16 layers");
    }

    private static Tower.Size size(String channels, String layers) {
      return new Tower.Size(Integer.parseInt(channels), Integer.parseInt(layers));
    }
  }

  /** Black or White, by name or by letter. */
  static final class Player implements ITypeConverter<Colour> {
    @Override
    public Colour convert(String text) {
      return switch (lowerCase(text)) {
        case "b", "black" -> Colour.BLACK;
        case "w", "white" -> Colour.WHITE;
        default -> throw expected(text, "black, white, B or W");
      };
    }
  }

  /** A charset, by any of its names. */
  public static final class CharsetName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String text) {
      return Charsets.named(text)
          .orElseThrow(() -> expected(text, "a charset, such as UTF-8, GBK, Big5 or Shift_JIS"));
    }
  }

  /** One part of several. */
  static final class Part implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      return Shard.parse(text)
          .orElseThrow(() -> expected(text, "a part from 1/N to N/N, such as 2/8"));
    }
  }

  /** A way to mark answers. */
  static final class Convention implements ITypeConverter<Marks> {
    static final String NAMES = "right, wv, words, plus, status, gb, te-bm, triangle or main-line";

    @Override
    public Marks convert(String text) {
      return Stream.of(Marks.values())
          .filter(marks -> marks.label().equals(lowerCase(text)))
          .findFirst()
          .orElseThrow(() -> expected(text, "one of " + NAMES));
    }
  }

  public static TypeConversionException expected(String text, String what) {
    return new TypeConversionException("'" + text + "' is not " + what);
  }

  /** Makes a flag's value, or says why the game refuses it. */
  public static <T> T ifPossible(String text, Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException refused) {
      throw expected(text, "possible: " + refused.getMessage());
    }
  }

  private static long positive(String text, long most) {
    long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    if (number < 1 || number > most) {
      throw expected(
          text, "a whole number from 1" + (most == Long.MAX_VALUE ? " up" : " to " + most));
    }
    return number;
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** How many moves of a record to play, which may be none. */
  public static final class MoveNumber implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[0-9]{1,9}")) {
        throw new TypeConversionException("'" + text + "' is not a number of moves, 0 or more");
      }
      return Integer.valueOf(text);
    }
  }
}
