package org.nakade.problem.answers;

import java.util.regex.Pattern;
import org.nakade.problem.ProblemWords;

/** What a problem's words ask for, beyond life or death. */
public enum StatedAim {
  /** A task that is no matter of life and death, such as "Black to connect". */
  OTHER(
      "\\b(?:black|white|[bw]|plays?|moves?|first),? (?:and|to) (?:connect|cut|link up|escape"
          + "|(?:capture|save) the (?:cutting|key|pivotal) stone)"
          + "|[先番선][ ,、:]*(?:如何|怎样|怎樣)?(?:联络|聯絡|連絡|连接|連接|渡过|分断|切断|.{0,3}棋筋|연결)"),
  RACE(ProblemWords.RACE),
  /** Life or death without a ko. */
  CLEAN("unconditional|without (?:a )?ko\\b|[先番].{0,3}[净淨]|无条件|無条件"),
  KO("\\b(?:and|to) (?:get|make|start|force) (?:a )?ko\\b|[先番선] ?打?(?:劫|コウ|패)"),
  SEKI("\\b(?:and|to) (?:get|make) (?:a )?seki\\b|[先番선] ?(?:[双雙]活|セキ|빅)"),
  /** No task, but a word from another field, as in a book's title or a remark on the shape. */
  OTHER_TOPIC(
      "\\b(?:and|to) (?:connect|cut|link up|escape)|\\b(?:cutting|key|pivotal) stone"
          + "|\\bend ?game\\b|\\byose\\b|\\bjoseki\\b|\\bfuseki\\b"
          + "|官子|收官|ヨセ|联络|聯絡|連絡|连接|連接|渡过|分断|切断|棋筋|끝내기|연결"),
  UNSTATED("");

  @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
  private final Pattern phrases;

  StatedAim(String phrases) {
    this.phrases = Pattern.compile(phrases);
  }

  static StatedAim read(String text) {
    String plain = ProblemWords.plain(text);
    for (StatedAim aim : values()) {
      if (aim.phrases.matcher(plain).find()) {
        return aim;
      }
    }
    return UNSTATED;
  }
}
