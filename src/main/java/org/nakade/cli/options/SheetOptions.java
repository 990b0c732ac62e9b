package org.nakade.cli.options;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.report.PlainText;
import org.nakade.sheet.ProblemKind;
import org.nakade.sheet.RankRange;
import org.nakade.sheet.SheetOrder;
import org.nakade.sheet.SheetStyle;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Which problems go on a sheet, and how it looks. */
public final class SheetOptions {
  private static final int MOST_PROBLEMS = 1000;
  private static final int LONGEST_TITLE = 100;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "How many problems (default: 12).")
  private long count = 12;

  @Option(
      names = "--grade",
      paramLabel = "RANKS",
      converter = Ranks.class,
      description = "Only problems of these ranks, such as 15k-8k; 10k stands for 12k-8k.")
  private RankRange ranks = RankRange.ALL;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      split = ",",
      description = "Only these kinds: live, kill, ko, seki or tesuji.")
  private List<ProblemKind> kinds = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Another number picks other problems (default: 1).")
  private long seed = 1;

  @Option(names = "--turn", description = "Turn and mirror each problem at random.")
  private boolean turns;

  @Option(
      names = "--recolour",
      paramLabel = "WHO",
      description = "Swap colours so that black or white plays first, or at random.")
  private SheetOrder.Recolouring recolouring = SheetOrder.Recolouring.KEEP;

  @Option(names = "--paper", paramLabel = "a4|letter", description = "The paper (default: a4).")
  private SheetStyle.Paper paper = SheetStyle.Paper.A4;

  @Option(
      names = "--per-page",
      paramLabel = "N",
      description = "Diagrams on a page, from 6 to 12 (default: 12).")
  private int perPage = SheetStyle.MOST;

  @Option(names = "--title", paramLabel = "TEXT", description = "The heading of each page.")
  private String title = "Life and Death";

  @Option(
      names = "--font",
      paramLabel = "FILE.ttf",
      description = "A font for the title and the files' names, as for Chinese or Japanese.")
  private @Nullable Path font;

  @Option(names = "--no-hints", description = "Tell pupils who plays, but not the goal or rank.")
  private boolean hidesHints;

  /** A rank, or two. */
  static final class Ranks implements ITypeConverter<RankRange> {
    @Override
    public RankRange convert(String text) {
      return RankRange.parse(text)
          .orElseThrow(() -> Converters.expected(text, "a rank or two, such as 10k or 15k-1d"));
    }
  }

  public SheetOrder order(CommandLine command, boolean wantsSgf) {
    if (count > MOST_PROBLEMS) {
      throw new ParameterException(command, "--count may be at most " + MOST_PROBLEMS);
    }
    return new SheetOrder(
        (int) count, ranks, Set.copyOf(kinds), seed, turns, recolouring, wantsSgf);
  }

  public SheetStyle style(CommandLine command) {
    if (perPage < SheetStyle.FEWEST || perPage > SheetStyle.MOST) {
      throw new ParameterException(command, "--per-page must be from 6 to 12");
    } else if (title.length() > LONGEST_TITLE) {
      throw new ParameterException(
          command, "--title may have at most " + LONGEST_TITLE + " characters");
    }
    // A Mac may give an accent as a character of its own, which a font would not join.
    String heading = PlainText.of(Normalizer.normalize(title, Normalizer.Form.NFC));
    return new SheetStyle(paper, perPage, heading, !hidesHints, font);
  }
}
