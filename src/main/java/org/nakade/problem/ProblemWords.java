package org.nakade.problem;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;

/**
 * What a problem's text says, in English, Chinese, Japanese or Korean. Only set phrases count,
 * since prose names both colours and both fates.
 */
public record ProblemWords(@Nullable Colour toPlay, @Nullable Goal goal) {
  /** The phrases that name a capturing race. */
  public static final String RACE = "capturing race|\\bsemeai\\b|对杀|對殺|攻め?合|수상전|先勝";

  private static final String BLACK = "(?:\\bblack|\\bb|[黑黒]棋?|흑)";
  private static final String WHITE = "(?:\\bwhite|\\bw|白棋?|백)";
  private static final String EITHER = "(?:" + BLACK + "|" + WHITE + ")";

  private static final Pattern TO_PLAY =
      Pattern.compile(
          "(?<!for )(?:(?<black>"
              + BLACK
              + ")|"
              + WHITE
              + ")(?: (?:is )?to (?:play|move|live|kill|win|capture|start|make|save|connect|cut|escape)\\b"
              + "| (?:plays|moves|goes) first| first\\b|['’]s (?:turn|move)(?=[.!,:]| to | and )"
              + "| (?:plays|moves) and\\b|方? ?先(?!手)|の?番| ?선(?!수)| ?차례)");

  /** In Chinese, Japanese and Korean the goal follows at once on "Black first". */
  private static final String FIRST = EITHER + " ?[先番선][ ,、:]*(?:如何|怎样|怎樣|无条件|無条件|[净淨劫])*";

  private static final Pattern KILL =
      Pattern.compile(
          "(?:\\b(?:to|and)|(?:can|does) "
              + EITHER
              + "|"
              + EITHER
              + ") kills?\\b|(?m:^kill\\.$)|"
              + FIRST
              + "(?:[杀殺]|"
              + EITHER
              + " ?[净淨劫]?[死사]|"
              + EITHER
              + "[을を] ?[잡殺])");

  private static final Pattern LIVE =
      Pattern.compile(
          "\\b(?:play|plays|move|moves|first),? (?:and|to) (?:lives?|make life|make two eyes)\\b"
              + "|(?<!for )"
              + EITHER
              + " to (?:live|make life)\\b|(?m:^(?:to )?live\\.$)|how (?:can|does) "
              + EITHER
              + " live\\b|"
              + FIRST
              + EITHER
              + "?(?:[做求]?活|生き?|不死|활|삶|살)");

  /** A task is set straight after who is to play, or is asked for. */
  private static final String TASK =
      "(?:(?<!for )(?:"
          + EITHER
          + "|\\bplays?|\\bmoves?|\\bfirst),? (?:and|to)|(?:can|does) "
          + EITHER
          + ") ";

  /** In the other languages a few words on the stones may come first. */
  private static final String TASK_AFTER_FIRST = "|" + FIRST + "[^.。!?\\n]{0,10}?";

  /** The first that fits counts, since a race or cutting stones are also captured. */
  private static final List<Map.Entry<Goal, Pattern>> TACTICS =
      List.of(
          phrases(Goal.RACE, RACE),
          phrases(
              Goal.CAPTURE, TASK + "(?:capture|catch)\\b" + TASK_AFTER_FIRST + "(?:吃|擒|取[るっりれ]|잡)"),
          phrases(
              Goal.SAVE,
              TASK + "(?:save|rescue|escape)\\b" + TASK_AFTER_FIRST + "(?:救|逃|助け|脱出|구출|탈출|살리)"),
          phrases(
              Goal.CUT,
              TASK
                  + "(?:cut|separate|split)\\b"
                  + TASK_AFTER_FIRST
                  + "(?:[分切][断斷]|切[るっり]|끊|절단|차단)"),
          phrases(
              Goal.CONNECT,
              TASK
                  + "(?:connect|link up)\\b"
                  + TASK_AFTER_FIRST
                  + "(?:联络|聯絡|連絡|连接|連接|渡|ワタ[リル]|연결)"));

  private static final Pattern OPENS_WITH_PLAYER =
      Pattern.compile("(?:^|[.!?:。]|\\bnow\\b)[ ,\\n(]*" + TO_PLAY.pattern());

  private static final Pattern BLOCK_TAG =
      Pattern.compile("(?i)</?(?:p|br|div|h[1-6]|li|ul|ol|hr)(?:[ /][^<>]*+)?>");

  private static final Pattern INLINE_TAG =
      Pattern.compile(
          "(?i)[<\\[]/?(?:[biua]|em|strong|span|font|big|small|center|color)"
              + "(?:[ =][^<>\\[\\]]*+)?[>\\]]");

  /** Without the HTML or BBCode that problem sites leave in comments. */
  public static String withoutMarkup(String text) {
    String lines = BLOCK_TAG.matcher(text).replaceAll("\n");
    return INLINE_TAG.matcher(lines).replaceAll("").replace("&nbsp;", " ");
  }

  /** Whether a sentence starts with who is to play, unlike "this forces Black to connect". */
  public static boolean poseProblem(String text) {
    return OPENS_WITH_PLAYER.matcher(plain(text)).find();
  }

  /** In lower case and ordinary widths, with line ends only after a full stop. */
  public static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("(?<!\\.)\\s+|[ \\t]+", " ");
  }

  public static ProblemWords read(String text) {
    if (text.isEmpty()) {
      return new ProblemWords(null, null);
    }
    String plain = plain(text);
    Matcher toPlay = TO_PLAY.matcher(plain);
    Colour colour = null;
    if (toPlay.find()) {
      colour = toPlay.group("black") != null ? Colour.BLACK : Colour.WHITE;
    }
    boolean kill = KILL.matcher(plain).find();
    boolean live = LIVE.matcher(plain).find();
    Goal lifeOrDeath = kill == live ? null : kill ? Goal.KILL : Goal.LIVE;
    return new ProblemWords(colour, kill || live ? lifeOrDeath : tactic(plain));
  }

  private static @Nullable Goal tactic(String plain) {
    for (int i = 0; i < TACTICS.size(); i++) {
      if (TACTICS.get(i).getValue().matcher(plain).find()) {
        return TACTICS.get(i).getKey();
      }
    }
    return null;
  }

  private static Map.Entry<Goal, Pattern> phrases(Goal goal, String phrases) {
    return Map.entry(goal, Pattern.compile(phrases));
  }
}
