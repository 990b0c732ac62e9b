package org.nakade.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.Problem;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerNetwork;
import org.nakade.tsumego.network.Towers;

/**
 * Improves a network in rounds: it guides the solver through changed problems, and then learns from
 * the proofs. The same problems, seed and rounds give the same weights on any machine.
 */
public final class Trainer {
  private static final float FIRST_STEP = 0.002f;

  /** After this many rounds, the steps have shrunk to seven tenths. */
  private static final int PATIENT_ROUNDS = 12;

  /** Until then the deep towers know too little to spar, or to teach the quick ones. */
  private static final int ROUNDS_AS_A_BEGINNER = 20;

  /** Towers that have been taught before count as having had this many rounds. */
  private static final int ROUNDS_OF_A_TAUGHT_START = 100;

  /** Fixed, so that the result does not depend on the number of cores. */
  private static final int PRACTICES = 8;

  /** One round meets too few problems, so the examples of this many are mixed. */
  private static final int ROUNDS_KEPT = 10;

  /** But older rounds are dropped beyond this many examples, of some 800 bytes each. */
  private static final int EXAMPLES_KEPT = 3_000_000;

  // A deep tower learns from an example once for every so many nodes that it was expected to take.
  private static final float NODES_FOR_ONE_DEEP_TURN = 16;
  private static final float MOST_DEEP_TURNS = 4;
  private static final float SPARRED_TURNS = 4;

  /** This share of the nodes for life and death goes into playing out fights by guesses. */
  private static final double SPARRING_SHARE = 0.65;

  /**
   * In practice the deep towers choose the moves from this many nodes on. Otherwise they would
   * mostly learn to copy the quick ones.
   */
  private static final float DEEP_FROM_IN_PRACTICE = 12;

  /** Without it, a search in the open can follow one line for ever. */
  private static final float WEARINESS_IN_THE_OPEN = 4;

  private final Material material;
  private final Plan plan;
  private final Pupil quick;
  private final Pupil deep;
  private final Map<Knob, Float> knobs;
  private final List<List<Example>> kept = new ArrayList<>();
  private @Nullable Notebook notebook;
  private int rounds;

  /**
   * What to train.
   *
   * @param guide orders the moves in the first round
   * @param start is learned on from, unless its towers are larger
   * @param isTactical whether it is for captures, links and races, or for life and death
   */
  public record Plan(
      Network guide,
      @Nullable TowerNetwork start,
      Tower.Size quick,
      Tower.Size deep,
      long seed,
      boolean isTactical) {}

  /**
   * How a round went.
   *
   * @param examples how many new positions it learned from
   * @param surprise the quick towers' mean cross-entropy just before each was learned, in nats
   * @param deepSurprise the same for the deep towers, on their harder positions
   */
  public record Round(int examples, double surprise, double deepSurprise) {}

  public Trainer(List<Problem> problems, Plan plan) {
    this.plan = plan;
    material = plan.isTactical() ? new TacticMaker(problems) : new Mutator(problems);
    TowerNetwork start = plan.start();
    SplittableRandom random = new SplittableRandom(plan.seed());
    quick =
        new Pupil(
            towers(start == null ? null : start.quick(), plan.quick(), random),
            example -> plan.isTactical() ? Math.max(1, deepTurns(example)) : quickTurns(example));
    deep =
        new Pupil(
            towers(start == null ? null : start.deep(), plan.deep(), random), Trainer::deepTurns);
    knobs = new EnumMap<>(Knob.class);
    knobs.putAll(start == null ? Map.of() : start.knobs());
    if (plan.isTactical()) {
      // Too few hard tactics get solved to teach a deep tower more than the quick one knows.
      knobs.put(Knob.DEEP_FROM, Float.MAX_VALUE);
      knobs.merge(Knob.WEARINESS, WEARINESS_IN_THE_OPEN, Math::max);
    }
  }

  /** Whether any of the problems has a group to practise on. */
  public boolean hasMaterial() {
    return !material.isEmpty();
  }

  /** Keeps its state in a folder from now on, and goes on from what is there. */
  public void keepIn(Path folder) throws IOException {
    String run = "seed " + plan.seed() + " and towers " + plan.quick() + "," + plan.deep();
    notebook = new Notebook(folder, plan.isTactical() ? run + " for tactics" : run);
    rounds = notebook.restore(List.of(quick, deep));
    for (int round = Math.max(1, rounds - ROUNDS_KEPT + 2); round <= rounds; round++) {
      notebook.examples(round).ifPresent(this::keep);
    }
  }

  /** How many rounds are done. */
  public int rounds() {
    return rounds;
  }

  public TowerNetwork network() {
    TowerNetwork network = new TowerNetwork(quick.towers(), deep.towers(), knobs);
    return spars(rounds) ? network.with(Knob.SPARRING, 1f) : network;
  }

  /** Searches this many nodes, and learns from them with this share of the usual steps. */
  public Round train(long nodes, float pace) throws IOException {
    int round = rounds + 1;
    SplittableRandom random =
        new SplittableRandom(new SplittableRandom(plan.seed()).nextLong() + round);
    List<Example> examples = examplesOf(round, nodes, random.split());
    keep(examples);
    float step = pace * FIRST_STEP / (float) Math.sqrt(1 + (double) rounds / PATIENT_ROUNDS);
    double deepSurprise = plan.isTactical() ? 0 : deep.study(kept, null, step, random);
    Towers models = imitates(round) ? deep.towers() : null;
    Round result =
        new Round(examples.size(), quick.study(kept, models, step, random), deepSurprise);
    rounds = round;
    if (notebook != null) {
      notebook.saveCheckpoint(round, List.of(quick, deep));
      notebook.dropExamplesUpTo(round - kept.size());
    }
    return result;
  }

  /** The network with its knobs tuned on about this many nodes. */
  public TowerNetwork tuned(long nodes) {
    return new KnobTuner(material).tune(network(), nodes, new SplittableRandom(plan.seed()));
  }

  private boolean imitates(int round) {
    return spars(round) && !plan.quick().holds(plan.deep());
  }

  private boolean spars(int round) {
    return !plan.isTactical() && experience(round) > ROUNDS_AS_A_BEGINNER;
  }

  private int experience(int round) {
    return round + (plan.start() == null ? 0 : ROUNDS_OF_A_TAUGHT_START);
  }

  private void keep(List<Example> examples) {
    kept.add(examples);
    while (kept.size() > ROUNDS_KEPT
        || (kept.size() > 1 && kept.stream().mapToInt(List::size).sum() > EXAMPLES_KEPT)) {
      kept.remove(0);
    }
  }

  private List<Example> examplesOf(int round, long nodes, SplittableRandom random)
      throws IOException {
    Optional<List<Example>> saved = notebook == null ? Optional.empty() : notebook.examples(round);
    if (saved.isPresent()) {
      return saved.get();
    }
    Network latest = round == 1 ? plan.guide() : network();
    Network guide =
        latest instanceof TowerNetwork towers && !plan.isTactical()
            ? towers.with(Knob.DEEP_FROM, DEEP_FROM_IN_PRACTICE)
            : latest;
    List<Example> examples = new ArrayList<>();
    Stream.generate(random::split).limit(PRACTICES).toList().parallelStream()
        .map(own -> practise(guide, own, round, nodes / PRACTICES))
        .forEachOrdered(examples::addAll);
    if (notebook != null) {
      notebook.saveExamples(round, examples);
    }
    return examples;
  }

  private List<Example> practise(Network guide, SplittableRandom random, int round, long nodes) {
    long sparring = spars(round) ? (long) (SPARRING_SHARE * nodes) : 0;
    Practice practice = new Practice(material, guide, random);
    practice.solve(experience(round), nodes - sparring);
    List<Example> examples = new ArrayList<>(practice.examples());
    examples.addAll(Bouts.lessons(material, guide, random, sparring));
    return examples;
  }

  /** Only the deep towers are asked for a guess. */
  private static double quickTurns(Example example) {
    return example.isSparred() ? 0 : 1;
  }

  private static double deepTurns(Example example) {
    return example.isSparred()
        ? SPARRED_TURNS
        : Math.min(MOST_DEEP_TURNS, example.expected() / NODES_FOR_ONE_DEEP_TURN);
  }

  private static Towers towers(@Nullable Towers start, Tower.Size size, SplittableRandom random) {
    return start != null && size.holds(start.size())
        ? new Towers(
            Seedlings.grown(start.defender(), size, random),
            Seedlings.grown(start.attacker(), size, random))
        : new Towers(Seedlings.untaught(size, random), Seedlings.untaught(size, random));
  }
}
