package org.nakade.cli.options;

import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.problem.files.ProblemReader;
import org.nakade.report.PlainText;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.setup.Request;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that override what a file says or leave less to be worked out. */
public class ProblemOptions {
  @Option(
      names = "--to-play",
      paramLabel = "COLOUR",
      converter = Converters.Player.class,
      description = "Who plays first: black or white.")
  private @Nullable Colour toPlay;

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description =
          "What the first player is to do: live, kill, capture, save, cut, connect or race.")
  private @Nullable Goal goal;

  @Option(
      names = "--target",
      paramLabel = "POINTS",
      converter = Vertices.Area.class,
      description = "The stones at stake, such as B18,D19 or A19:D18.")
  private Vertices target = Vertices.NONE;

  @Option(
      names = "--region",
      paramLabel = "POINTS",
      converter = Vertices.Area.class,
      description = "Where play is considered, such as A19:F15.")
  private Vertices region = Vertices.NONE;

  @Mixin private final CharsetOptions encoding = new CharsetOptions();

  @Option(
      names = "--audit",
      description = "Replay each proof under plain rules, with a budget as large as the search's.")
  private boolean audit;

  @Mixin private final WeightsOption weights = new WeightsOption();

  public Network network() {
    return isTactical() ? Network.builtIn() : weights.network(Network::builtIn);
  }

  /** Given weights are for the kind of fight that the goal names. */
  public Network tacticNetwork() {
    return isTactical() ? weights.network(Network::forTactics) : Network.forTactics();
  }

  private boolean isTactical() {
    return goal != null && !goal.isLifeOrDeath();
  }

  public boolean audits() {
    return audit;
  }

  public @Nullable Charset charset() {
    return encoding.charset();
  }

  public ProblemReader readerOf(byte[] file) {
    return new ProblemReader(file, charset());
  }

  /** The flags that can change a proved result. Stored results hold a digest of this text. */
  public String question() {
    Charset charset = charset();
    return (toPlay == null ? "" : " to-play=" + toPlay.letter())
        + (goal == null ? "" : " goal=" + PlainText.word(goal))
        + target.asFlag("target")
        + region.asFlag("region")
        + (charset == null ? "" : " charset=" + charset.name())
        + (audit ? " audit" : "");
  }

  public Problem applyTo(Problem problem) {
    return toPlay == null ? problem : problem.startedBy(toPlay);
  }

  public Request requestOn(BoardSize size) throws Vertices.OffBoardException {
    return new Request(
        goal,
        new LinkedHashSet<>(target.on(size, "--target")),
        new TreeSet<>(region.on(size, "--region")),
        List.of(),
        false);
  }

  public boolean leavesTheStakeOpen() {
    return target.equals(Vertices.NONE) && region.equals(Vertices.NONE);
  }
}
