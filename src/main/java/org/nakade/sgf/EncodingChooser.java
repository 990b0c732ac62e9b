package org.nakade.sgf;

import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.sgf.TreeParser.Parse;

/**
 * Parses a game tree in each encoding that it may be in, and keeps the reading that makes most
 * sense. A label cannot simply be believed: the wrong charset can swallow a bracket, and with it
 * the stones that follow.
 */
final class EncodingChooser {
  /** The charsets in which problems circulate, commonest first. */
  private static final List<String> USUAL =
      List.of("UTF-8", "windows-1252", "GB18030", "Shift_JIS", "EUC-KR", "Big5", "EUC-JP");

  /** Frequent in problems' comments, which are often too short for statistics. */
  private static final String TELLING = "黑黒白先活死杀殺劫正解失败敗变変變图図圖题題問棋手眼흑백선활사패정해답실수";

  private static final int ODDITY = -40;
  private static final int UNDECODABLE = -4;
  private static final int TELLING_CHARACTER = 6;
  private static final int DECLARED = 3;
  private static final int DETECTED = 2;
  private static final char REPLACEMENT = 0xFFFD;

  private EncodingChooser() {}

  static Parse parse(byte[] bytes, Cursor start, @Nullable Charset known) {
    if (known != null) {
      return best(start, Map.of(known, 0));
    }
    Parse utf8 = TreeParser.parse(start, Encoding.UTF8);
    if (utf8.foreignText().indexOf(REPLACEMENT) < 0) {
      return utf8;
    }
    Map<Charset, Integer> priors = new LinkedHashMap<>();
    USUAL.forEach(name -> Charsets.named(name).ifPresent(usual -> priors.put(usual, 0)));
    Charsets.detect(bytes, start.offset(), utf8.end().offset())
        .ifPresent(detected -> priors.merge(detected, DETECTED, Integer::sum));
    SgfValue label = utf8.root().given("CA");
    if (label != null) {
      Charsets.named(label.token())
          .ifPresent(declared -> priors.merge(declared, DECLARED, Integer::sum));
    }
    priors.keySet().removeIf(charset -> !Charsets.extendsAscii(charset));
    return best(start, priors);
  }

  private static Parse best(Cursor start, Map<Charset, Integer> priors) {
    Parse best = null;
    long bestScore = Long.MIN_VALUE;
    for (Map.Entry<Charset, Integer> prior : priors.entrySet()) {
      for (Encoding encoding : Encoding.of(prior.getKey())) {
        Parse parse = TreeParser.parse(start, encoding);
        long score = prior.getValue() + score(parse);
        if (score > bestScore) {
          best = parse;
          bestScore = score;
        }
      }
    }
    return Objects.requireNonNull(best);
  }

  private static long score(Parse parse) {
    long score = (long) ODDITY * parse.oddities();
    String text = parse.foreignText();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == REPLACEMENT) {
        score += UNDECODABLE;
      } else if (TELLING.indexOf(text.charAt(i)) >= 0) {
        score += TELLING_CHARACTER;
      }
    }
    return score;
  }
}
