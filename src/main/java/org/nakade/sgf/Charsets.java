package org.nakade.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/** Finds charsets from their names and from the look of bytes. */
public final class Charsets {
  /** Files under these labels are written by systems that use the larger charset. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949",
          "Big5", "x-windows-950",
          "ISO-8859-1", "windows-1252");

  private static final int SAMPLE_BYTES = 4096;

  private Charsets() {}

  /** The charset in which to read text that bears this label, if the label names one. */
  public static Optional<Charset> named(String label) {
    try {
      Charset charset = Charset.forName(label.strip().toUpperCase(Locale.ROOT));
      String superset = SUPERSETS.getOrDefault(charset.name(), charset.name());
      return Optional.of(Charset.isSupported(superset) ? Charset.forName(superset) : charset);
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** A whole text in whatever charset it seems to be, without its byte order mark. */
  public static String decode(byte[] bytes) {
    String text = new String(bytes, ofWholeFile(bytes).orElse(UTF_8));
    if (text.indexOf(0xFFFD) >= 0) {
      text =
          new String(
              bytes,
              detect(bytes, 0, bytes.length).or(() -> named("ISO-8859-1")).orElse(ISO_8859_1));
    }
    return text.indexOf(0xFEFF) == 0 ? text.substring(1) : text;
  }

  /** What the statistics of the bytes suggest. It is weak evidence on a short text. */
  static Optional<Charset> detect(byte[] bytes, int from, int to) {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(bytes, from, to - from);
    detector.dataEnd();
    // The two differ in little but capitals, and the Mac's is by far the rarer.
    return Optional.ofNullable(detector.getDetectedCharset())
        .map(name -> name.equals("MACCYRILLIC") ? "windows-1251" : name)
        .flatMap(Charsets::named);
  }

  /** Whether the syntax of SGF can be found in this charset's bytes without decoding them. */
  static boolean extendsAscii(Charset charset) {
    String syntax = "(;A[\\])";
    return !charset.name().contains("2022")
        && new String(syntax.getBytes(ISO_8859_1), charset).equals(syntax);
  }

  /** The charset of a file that must be decoded as a whole: UTF-16, UTF-32 or Japanese mail. */
  static Optional<Charset> ofWholeFile(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES), ISO_8859_1);
    if (head.startsWith("\377\376\0\0") || head.startsWith("\0\0\376\377")) {
      return named("UTF-32");
    }
    if (head.startsWith("\377\376") || head.startsWith("(\0")) {
      return Optional.of(UTF_16LE);
    }
    if (head.startsWith("\376\377") || head.startsWith("\0(")) {
      return Optional.of(UTF_16BE);
    }
    int wideStart = head.indexOf("(\0;\0");
    if (wideStart >= 0 && !head.contains("(;")) {
      return Optional.of(wideStart % 2 == 0 ? UTF_16LE : UTF_16BE);
    }
    return head.contains("\033$B") ? named("ISO-2022-JP") : Optional.empty();
  }
}
