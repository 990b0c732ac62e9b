import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.problem.files.FileEntry;
import org.nakade.problem.files.ProblemReader;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.guess.Guesser;
import org.nakade.tsumego.guess.Shortlist;
import org.nakade.tsumego.guess.Sign;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.proof.FrameLadder;
import org.nakade.tsumego.proof.LadderResult;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;

/**
 * Fits the weights of {@code Sign} to the labelled moves of problems that are not proved within the
 * nodes. It leaves out every Nth problem of each folder's labels.tsv, from the first on.
 *
 * <p>{@code java -cp target/nakade.jar bench/FitGuesses.java NODES [FOLDER N]...}
 */
public final class FitGuesses {
  private static final int SWEEPS = 100;

  /** Holds back the weight of a sign that is seldom seen. */
  private static final double RIDGE = 0.05;

  private static final double LONGEST_STEP = 0.5;

  /** The guess gets more than its usual share, to read about as far as it does in ten seconds. */
  private static final double PROOF_SHARE = 0.8;

  private record Sample(Shortlist shortlist, List<Point> answers) {}

  private FitGuesses() {}

  public static void main(String[] arguments) throws IOException, BadRequestException {
    long nodes = Long.parseLong(arguments[0]);
    List<Sample> samples = new ArrayList<>();
    for (int at = 1; at < arguments.length; at += 2) {
      addSamples(Path.of(arguments[at]), Integer.parseInt(arguments[at + 1]), nodes, samples);
    }
    double[] weights = new double[Sign.values().length];
    ToDoubleFunction<Sign> fitted = sign -> weights[sign.ordinal()];
    for (int step = 0; step < SWEEPS * weights.length; step++) {
      Sign sign = Sign.values()[step % weights.length];
      weights[sign.ordinal()] += improvement(sign, fitted, samples);
    }
    for (Sign sign : Sign.values()) {
      System.out.printf(Locale.ROOT, "%s\t%.2f%n", sign, fitted.applyAsDouble(sign));
    }
    System.out.printf(
        "Of %d guesses, %d are right with these weights, and %d with the present ones.%n",
        samples.size(), right(samples, fitted), right(samples, Sign::weight));
  }

  private static void addSamples(Path folder, int leftOutEvery, long nodes, List<Sample> samples)
      throws IOException, BadRequestException {
    List<String> rows = Files.readAllLines(folder.resolve("labels.tsv"));
    List<String> columns = List.of(rows.get(0).split("\t"));
    ProverCache provers =
        new ProverCache(SearchSettings.of(Algorithm.DFPN), Network::builtIn, Network::forTactics);
    for (int row = 1; row < rows.size(); row++) {
      String[] cells = rows.get(row).split("\t", -1);
      byte[] file = Files.readAllBytes(folder.resolve(cells[columns.indexOf("file")]));
      if ((row - 1) % leftOutEvery > 0
          && ProblemReader.read(file).get(0) instanceof FileEntry.Posed posed) {
        List<Point> answers =
            Stream.of(cells[columns.indexOf("moves")].split(" "))
                .flatMap(move -> posed.problem().position().size().parseVertex(move).stream())
                .toList();
        provers.clear();
        shortlist(posed.problem(), nodes, provers)
            .filter(shortlist -> !Collections.disjoint(shortlist.moves(), answers))
            .ifPresent(shortlist -> samples.add(new Sample(shortlist, answers)));
      }
    }
  }

  /** Empty unless the likeliest group's fight is left unproved. */
  private static Optional<Shortlist> shortlist(Problem problem, long nodes, ProverCache provers)
      throws BadRequestException {
    OrientedProblem oriented = new OrientedProblem(problem, Request.PLAIN);
    GroupCandidates groups = new GroupCandidates(oriented);
    if (groups.objection() != null) {
      return Optional.empty();
    }
    FrameBuilder frames = new FrameBuilder(oriented, groups.likeliest());
    Budget budget = Budget.ofNodes(nodes);
    Budget proving = budget.part(PROOF_SHARE, Budget.ANY_NODES);
    LadderResult ladder =
        new FrameLadder(frames, provers, Margin.NORMAL, (result, part) -> Scrutiny.MODEST)
            .climb(null, proving);
    budget.charge(proving.nodes());
    return ladder == null || ladder.outcome() != null
        ? Optional.empty()
        : Optional.of(Guesser.shortlist(ladder.framesToGuessIn(provers), budget));
  }

  /** A step of Newton's method for one weight, on the likelihood of the labelled moves. */
  private static double improvement(
      Sign sign, ToDoubleFunction<Sign> weights, List<Sample> samples) {
    double slope = -RIDGE * weights.applyAsDouble(sign);
    double bend = RIDGE;
    for (Sample sample : samples) {
      Map<Point, Double> chances = sample.shortlist.chances(weights);
      ToDoubleFunction<Point> strength = move -> sample.shortlist.strength(sign, move);
      double usual = mean(chances, strength);
      bend += mean(chances, move -> Math.pow(strength.applyAsDouble(move) - usual, 2));
      chances.keySet().retainAll(sample.answers);
      slope += mean(chances, strength) - usual;
    }
    return Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, slope / bend));
  }

  private static double mean(Map<Point, Double> chances, ToDoubleFunction<Point> value) {
    return chances.entrySet().stream()
            .mapToDouble(move -> move.getValue() * value.applyAsDouble(move.getKey()))
            .sum()
        / chances.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static long right(List<Sample> samples, ToDoubleFunction<Sign> weights) {
    return samples.stream()
        .filter(sample -> sample.answers.contains(sample.shortlist.likeliest(weights).getKey()))
        .count();
  }
}
