package org.nakade.cli.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nakade.cli.options.Converters;
import org.nakade.cli.running.ExitStatus;
import org.nakade.cli.running.StandardInput;
import org.nakade.gomoku.Brain;
import org.nakade.gomoku.BrainSettings;
import org.nakade.gomoku.GomokuBoard;
import org.nakade.gomoku.GomokuMatch;
import org.nakade.gomoku.GomokuPlayer;
import org.nakade.gomoku.GomokuPlayer.Level;
import org.nakade.gomoku.Prover;
import org.nakade.gomoku.Rule;
import org.nakade.play.BoardView;
import org.nakade.play.IllegalMoveException;
import org.nakade.play.Match;
import org.nakade.report.PositionAnswer;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code nakade gomoku}. */
@Command(
    name = "gomoku",
    description = "Solve and play gomoku.",
    subcommands = {GomokuCommand.Solve.class, GomokuCommand.Play.class, GomokuCommand.Pbrain.class})
public final class GomokuCommand {
  private GomokuCommand() {}

  @Command(
      name = "solve",
      description = "Prove a win, a loss or a draw in positions such as \"h8 i9 h9\".")
  static final class Solve extends LineGameSolveCommand {
    @Mixin private final BoardOptions boards = new BoardOptions();

    Solve() {
      super(Algorithm.DFPN);
    }

    @Override
    Optional<PositionAnswer> solve(String position, Search search, Budget budget)
        throws IllegalMoveException {
      GomokuBoard board = boards.newBoard();
      GomokuMatch match = new GomokuMatch(board);
      match.playAll(position);
      return new Prover(search)
          .prove(board, budget)
          .map(proof -> PositionAnswer.of(proof, match.names(proof.line())));
    }
  }

  @Command(name = "play", description = "Play in the terminal. --time is for each move.")
  static final class Play extends LineGamePlayCommand {
    @Mixin private final BoardOptions boards = new BoardOptions();

    @Option(
        names = "--level",
        paramLabel = "LEVEL",
        description = "greedy, depth (4 moves ahead, or --depth) or best (default: depth).")
    private Level level = Level.DEPTH;

    @Option(
        names = "--aggression",
        paramLabel = "RATIO",
        converter = Ratio.class,
        description = "The weight of attack scores against defence scores (default: 1.25).")
    private double aggression = GomokuPlayer.DEFAULT_AGGRESSION;

    @Option(names = "--show-scores", description = "Draw the scores of the empty cells.")
    private boolean showScores;

    Play() {
      super(Algorithm.DFPN);
    }

    @Override
    Table newTable(SearchSettings settings, RandomGenerator random) {
      GomokuBoard board = boards.newBoard();
      return Table.of(
          new GomokuMatch(board),
          level,
          Level.DEPTH,
          strength -> {
            GomokuPlayer player = new GomokuPlayer(strength, aggression, settings, random);
            return budget -> player.choose(board, budget);
          });
    }

    @Override
    String commentary(Match match, BoardView view) {
      return showScores && match instanceof GomokuMatch gomoku ? gomoku.drawScores(view) : "";
    }
  }

  @Command(name = "pbrain", description = "Be a Gomocup engine, for Piskvork and its kin.")
  static final class Pbrain implements Callable<Integer> {
    private static final long MOST_TABLE_BYTES = 256L << 20;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec command;

    @Override
    public Integer call() {
      long tableBytes = Math.min(MOST_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 4);
      String version = GomokuCommand.class.getPackage().getImplementationVersion();
      try {
        new Brain(
                StandardInput.typed(),
                command.commandLine().getOut(),
                new BrainSettings(tableBytes, new Random()),
                Objects.requireNonNullElse(version, "unpackaged"))
            .run();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      return ExitStatus.DONE;
    }
  }

  static final class BoardOptions {
    @Option(
        names = "--size",
        paramLabel = "N",
        converter = Side.class,
        description = "The side of the board, from 5 to 26 (default: 15).")
    private int size = 15;

    @Option(
        names = "--rule",
        paramLabel = "RULE",
        description = "freestyle (five or more, the default) or standard (exactly five).")
    private Rule rule = Rule.FREESTYLE;

    GomokuBoard newBoard() {
      return new GomokuBoard(size, rule);
    }
  }

  static final class Side implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      Matcher square = Pattern.compile("(\\d{1,4})(?:[xX]\\1)?").matcher(text);
      int size = square.matches() ? Integer.parseInt(square.group(1)) : 0;
      return Converters.ifPossible(
          text,
          () -> {
            GomokuBoard.checkSize(size);
            return size;
          });
    }
  }

  static final class Ratio implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("\\d{1,3}|\\d{0,3}\\.\\d+")) {
        throw Converters.expected(text, "a number from 0 to 999, such as 0.5 or 2");
      }
      return Double.valueOf(text);
    }
  }
}
