package org.nakade.cli.commands;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nakade.cli.options.Converters;
import org.nakade.connect4.Connect4;
import org.nakade.connect4.Connect4Grid;
import org.nakade.connect4.Connect4Match;
import org.nakade.connect4.Connect4Player;
import org.nakade.connect4.Connect4Player.Level;
import org.nakade.connect4.Scorer;
import org.nakade.connect4.WindowWeights;
import org.nakade.play.IllegalMoveException;
import org.nakade.report.PositionAnswer;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nakade connect4}. */
@Command(
    name = "connect4",
    description = "Solve and play Connect Four.",
    subcommands = {Connect4Command.Solve.class, Connect4Command.Play.class})
public final class Connect4Command {
  private Connect4Command() {}

  @Command(
      name = "solve",
      description = "Prove the exact score and a best column of positions such as 4455.")
  static final class Solve extends LineGameSolveCommand {
    @Mixin private final BoardOptions board = new BoardOptions();

    @Option(names = "--weak", description = "Prove only win, draw or loss: 1, 0 or -1.")
    private boolean weak;

    @Option(names = "--all-moves", description = "Give the score of every column.")
    private boolean allMoves;

    Solve() {
      super(Algorithm.ALPHABETA);
    }

    @Override
    Optional<PositionAnswer> solve(String position, Search search, Budget budget)
        throws IllegalMoveException {
      Connect4 game = new Connect4(board.grid, WindowWeights.DEFAULT);
      new Connect4Match(game).playAll(position);
      Scorer scorer = new Scorer(search, weak);
      return (allMoves ? scorer.all(game, budget) : scorer.best(game, budget))
          .map(scores -> PositionAnswer.of(scores, weak));
    }
  }

  @Command(name = "play", description = "Play in the terminal. --time is for each move.")
  static final class Play extends LineGamePlayCommand {
    @Mixin private final BoardOptions board = new BoardOptions();

    @Option(
        names = "--level",
        paramLabel = "LEVEL",
        description = "random, depth (6 moves ahead, or --depth) or best (default: depth).")
    private Level level = Level.DEPTH;

    @Option(
        names = "--weights",
        paramLabel = "A2,A3",
        converter = WeightsText.class,
        description = "The worth of two and of three stones in an open window (default: 1,4).")
    private WindowWeights weights = WindowWeights.DEFAULT;

    Play() {
      super(Algorithm.ALPHABETA);
    }

    @Override
    Table newTable(SearchSettings settings, RandomGenerator random) {
      Connect4 game = new Connect4(board.grid, weights);
      return Table.of(
          new Connect4Match(game),
          level,
          Level.DEPTH,
          strength -> {
            Connect4Player player = new Connect4Player(strength, settings, random);
            return budget -> player.choose(game, budget);
          });
    }
  }

  static final class BoardOptions {
    @Option(
        names = "--size",
        paramLabel = "WxH",
        converter = GridText.class,
        description = "4 to 9 columns by 4 to 11 rows, at most 64 cells (default: 7x6).")
    private Connect4Grid grid = Connect4Grid.standard();
  }

  static final class GridText implements ITypeConverter<Connect4Grid> {
    @Override
    public Connect4Grid convert(String text) {
      return pair(text, "[xX×]", "a size such as 7x6", Connect4Grid::new);
    }
  }

  static final class WeightsText implements ITypeConverter<WindowWeights> {
    @Override
    public WindowWeights convert(String text) {
      return pair(text, ", ?", "two whole numbers such as 1,4", WindowWeights::new);
    }
  }

  private static <T> T pair(
      String text, String separator, String what, BiFunction<Integer, Integer, T> make) {
    Matcher parts = Pattern.compile("(\\d{1,9})" + separator + "(\\d{1,9})").matcher(text);
    if (!parts.matches()) {
      throw Converters.expected(text, what);
    }
    return Converters.ifPossible(
        text, () -> make.apply(Integer.valueOf(parts.group(1)), Integer.valueOf(parts.group(2))));
  }
}
