import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nakade.problem.Problem;
import org.nakade.problem.files.FileEntry;
import org.nakade.problem.files.ProblemReader;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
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
 * Compares networks by the nodes that they need for each problem's first question, which is whether
 * the side to move gets its best outcome. Give it problems that none has practised on. It prints a
 * table with tabs, whose nodes are a geometric mean and whose gain is over the first network.
 *
 * <p>{@code java -cp target/nakade.jar bench/JudgeWeights.java WEIGHTS.bin... FILE...}
 */
public final class JudgeWeights {
  /** Smaller questions take no time with any network. */
  private static final int FEWEST_NODES = 2_000;

  private static final int NODE_LIMIT = 300_000;
  private static final SearchSettings SETTINGS = SearchSettings.of(Algorithm.DFPN);

  private record Trial(Frame frame, boolean defenderMoves) {}

  private JudgeWeights() {}

  public static void main(String[] arguments) throws IOException {
    List<Network> networks = new ArrayList<>();
    List<Trial> trials = new ArrayList<>();
    for (String file : arguments) {
      byte[] bytes = Files.readAllBytes(Path.of(file));
      if (file.endsWith(".bin")) {
        networks.add(Network.of(bytes));
        continue;
      }
      for (FileEntry entry : ProblemReader.read(bytes)) {
        if (entry instanceof FileEntry.Posed posed) {
          addTrial(posed.problem(), trials);
        }
      }
    }
    List<long[]> counted =
        trials.parallelStream()
            .map(trial -> networks.stream().mapToLong(network -> nodes(trial, network)).toArray())
            .filter(nodes -> LongStream.of(nodes).average().orElseThrow() >= FEWEST_NODES)
            .filter(nodes -> LongStream.of(nodes).min().orElseThrow() < NODE_LIMIT)
            .toList();
    print(Stream.of(arguments).filter(file -> file.endsWith(".bin")).toList(), counted);
  }

  private static void print(List<String> names, List<long[]> counted) {
    System.out.println("weights\tnodes\tgain\tfinished\tquestions");
    for (int i = 0; i < names.size(); i++) {
      int network = i;
      System.out.printf(
          Locale.ROOT,
          "%s\t%.0f\t%.2f\t%d\t%d%n",
          names.get(network),
          meanNodes(counted, network),
          meanNodes(counted, 0) / meanNodes(counted, network),
          counted.stream().filter(nodes -> nodes[network] < NODE_LIMIT).count(),
          counted.size());
    }
  }

  private static double meanNodes(List<long[]> counted, int network) {
    return Math.exp(
        counted.stream()
            .mapToDouble(nodes -> Math.log((double) Math.max(1, nodes[network])))
            .average()
            .orElseThrow());
  }

  private static void addTrial(Problem problem, List<Trial> trials) {
    for (Group group :
        new GroupFinder(problem.position()).shutIn(problem.toPlay()).stream().limit(1).toList()) {
      boolean defenderMoves = group.defender() == problem.toPlay();
      new RegionFinder(problem.position(), group)
          .frame(defenderMoves ? Margin.TIGHT : Margin.NORMAL)
          .ifPresent(frame -> trials.add(new Trial(frame, defenderMoves)));
    }
  }

  private static long nodes(Trial trial, Network network) {
    LifeGame game = LifeGame.of(trial.frame(), Shortcut.ALL, network, SETTINGS.memoryBytes());
    game.ask(trial.defenderMoves() ? Question.LIVES : Question.AVOIDS_DEATH, trial.defenderMoves());
    Budget budget = Budget.ofNodes(NODE_LIMIT);
    SETTINGS.create().solve(game, 0, 1, budget);
    return budget.nodes();
  }
}
