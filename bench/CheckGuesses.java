import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nakade.problem.files.FileEntry;
import org.nakade.problem.files.ProblemReader;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;

/**
 * Shows how often a guess is a labelled move, for each range of confidence. It takes every Nth
 * problem of each folder's labels.tsv, and counts those that are not proved within the nodes.
 *
 * <p>{@code java -cp target/nakade.jar bench/CheckGuesses.java NODES [FOLDER N]...}
 */
public final class CheckGuesses {
  private static final int RANGES = 5;

  private record Label(Path file, List<String> moves) {}

  private record Guess(double confidence, boolean isRight) {}

  private CheckGuesses() {}

  public static void main(String[] arguments) throws IOException {
    long nodes = Long.parseLong(arguments[0]);
    List<Label> labels = new ArrayList<>();
    for (int at = 1; at < arguments.length; at += 2) {
      addLabels(Path.of(arguments[at]), Integer.parseInt(arguments[at + 1]), labels);
    }
    List<Guess> guesses = labels.parallelStream().flatMap(label -> guess(label, nodes)).toList();
    guesses.stream()
        .collect(
            Collectors.groupingBy(
                guess -> (int) (guess.confidence() * RANGES), TreeMap::new, Collectors.toList()))
        .values()
        .forEach(CheckGuesses::print);
    System.out.print("In all, ");
    print(guesses);
  }

  private static void addLabels(Path folder, int every, List<Label> labels) throws IOException {
    List<String> rows = Files.readAllLines(folder.resolve("labels.tsv"));
    List<String> columns = List.of(rows.get(0).split("\t"));
    for (int row = 1; row < rows.size(); row += every) {
      String[] cells = rows.get(row).split("\t", -1);
      labels.add(
          new Label(
              folder.resolve(cells[columns.indexOf("file")]),
              List.of(cells[columns.indexOf("moves")].split(" "))));
    }
  }

  private static Stream<Guess> guess(Label label, long nodes) {
    try {
      if (ProblemReader.read(Files.readAllBytes(label.file())).get(0)
          instanceof FileEntry.Posed posed) {
        Solution solution =
            new Solver(SearchSettings.of(Algorithm.DFPN))
                .solve(posed.problem(), Request.PLAIN, Budget.ofNodes(nodes));
        if (solution.verdict() instanceof Solution.Unknown unknown && unknown.outlook() != null) {
          String move = solution.position().size().vertex(unknown.guess());
          return Stream.of(new Guess(unknown.outlook().confidence(), label.moves().contains(move)));
        }
      }
      return Stream.empty();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (BadRequestException refusal) {
      throw new IllegalStateException(refusal);
    }
  }

  private static void print(List<Guess> guesses) {
    System.out.printf(
        Locale.ROOT,
        "%d guesses with a mean confidence of %.0f%%: %.0f%% right%n",
        guesses.size(),
        100 * guesses.stream().mapToDouble(Guess::confidence).average().orElse(0),
        100.0 * guesses.stream().filter(Guess::isRight).count() / guesses.size());
  }
}
