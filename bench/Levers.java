import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.nakade.problem.Problem;
import org.nakade.problem.files.FileEntry;
import org.nakade.problem.files.ProblemReader;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchResult;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.region.RegionFinder;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupFinder;

/**
 * Solves problems again with each shortcut switched off, and with all of them off. It prints what
 * each one saves, and fails if any answer changes.
 *
 * <p>{@code java -cp target/nakade.jar bench/Levers.java FILE...}
 */
public final class Levers {
  /** Only questions of this size are used, so that most still finish without the shortcuts. */
  private static final int FEWEST_NODES = 300;

  private static final int MOST_NODES = 10_000;
  private static final int NODE_LIMIT = 200_000;
  private static final SearchSettings SETTINGS = SearchSettings.of(Algorithm.DFPN);

  private record Trial(Path file, Frame frame, boolean defenderMoves) {}

  private record Run(boolean finished, boolean wins, long nodes, long nanos) {}

  private Levers() {}

  public static void main(String[] files) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (String file : files) {
      for (FileEntry reading : ProblemReader.read(Files.readAllBytes(Path.of(file)))) {
        if (reading instanceof FileEntry.Posed posed) {
          addTrials(Path.of(file), posed.problem(), trials);
        }
      }
    }
    System.out.printf(Locale.ROOT, "%d questions%n", trials.size());
    int changed = compare("network", trials, Shortcut.ALL, Network.blank());
    for (Shortcut off : EnumSet.complementOf(EnumSet.of(Shortcut.LIBERTY_COUNT))) {
      changed +=
          compare(off.name(), trials, EnumSet.complementOf(EnumSet.of(off)), Network.builtIn());
    }
    changed += compare("all shortcuts", trials, Set.of(), Network.builtIn());
    System.exit(changed == 0 && !trials.isEmpty() ? 0 : 1);
  }

  private static void addTrials(Path file, Problem problem, List<Trial> trials) {
    List<Group> groups = new GroupFinder(problem.position()).shutIn(problem.toPlay());
    Frame frame =
        groups.isEmpty()
            ? null
            : new RegionFinder(problem.position(), groups.get(0)).frame(Margin.NORMAL).orElse(null);
    for (int side = 0; side < 2 && frame != null; side++) {
      Trial trial = new Trial(file, frame, side == 0);
      Run run = run(trial, Shortcut.ALL, Network.builtIn(), MOST_NODES);
      if (run.finished() && run.nodes() >= FEWEST_NODES) {
        trials.add(trial);
      }
    }
  }

  /** Prints geometric means of the ratios, and returns how many answers changed. */
  private static int compare(String name, List<Trial> trials, Set<Shortcut> on, Network network) {
    double nodes = 0;
    double time = 0;
    int finished = 0;
    int changed = 0;
    for (Trial trial : trials) {
      Run with = run(trial, Shortcut.ALL, Network.builtIn(), NODE_LIMIT);
      Run without = run(trial, on, network, NODE_LIMIT);
      nodes += Math.log((double) without.nodes() / with.nodes()) / trials.size();
      time += Math.log((double) without.nanos() / with.nanos()) / trials.size();
      finished += without.finished() ? 1 : 0;
      if (without.finished() && without.wins() != with.wins()) {
        changed++;
        System.out.println("changed: " + trial.file());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "without %-14s %6.2f x nodes %6.2f x time, %d finished, %d changed%n",
        name,
        Math.exp(nodes),
        Math.exp(time),
        finished,
        changed);
    return changed;
  }

  private static Run run(Trial trial, Set<Shortcut> shortcuts, Network network, int limit) {
    long start = System.nanoTime();
    LifeGame game = LifeGame.of(trial.frame(), shortcuts, network, SETTINGS.memoryBytes());
    game.ask(trial.defenderMoves() ? Question.LIVES : Question.AVOIDS_DEATH, trial.defenderMoves());
    Budget budget = Budget.ofNodes(limit);
    SearchResult result = SETTINGS.create().solve(game, 0, 1, budget);
    boolean wins = result.lower() > 0;
    return new Run(wins || result.upper() <= 0, wins, budget.nodes(), System.nanoTime() - start);
  }
}
