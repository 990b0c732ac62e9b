package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.nakade.search.Budget;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.proof.GameProver;

/**
 * Plays a fight out by {@link Lookahead}, until it is small enough to prove. That gives lessons on
 * positions that no search could solve, and those are the ones that need a guess.
 */
public final class Sparring {
  private static final int MOST_MOVES = 50;

  // A move gets the first number of visits, and up to the second more while the fight looks even.
  private static final int FEWEST_VISITS = 5;
  private static final int VISITS_IF_EVEN = 60;

  /** A side with this chance sometimes plays a lesser move, which keeps the fight close. */
  private static final double AHEAD = 0.75;

  private static final double CARELESSNESS = 0.4;

  /** A position that was only looked at is learned from if it had this many visits. */
  private static final int VISITS_TO_LEARN = 14;

  /** How much of a position's chance comes from further down its best line, at each move. */
  private static final double HINDSIGHT = 0.8;

  private final RandomGenerator random;
  private final Set<Hunch> played = new HashSet<>();
  private final Map<Hunch, Double> learned = new HashMap<>();
  private final List<Example> examples = new ArrayList<>();

  private Sparring(RandomGenerator random) {
    this.random = random;
  }

  /** Plays on from the prover's position and question, and leaves its game at the end. */
  public static List<Example> lessons(GameProver prover, RandomGenerator random, Budget budget) {
    Sparring sparring = new Sparring(random);
    Lookahead reading = Lookahead.forLessons(prover);
    Hunch start = reading.root();
    sparring.play(reading, budget);
    sparring.learn(start);
    return sparring.examples;
  }

  private void play(Lookahead reading, Budget budget) {
    for (int moves = 0; moves < MOST_MOVES && !budget.isSpent(); moves++) {
      Hunch here = reading.root();
      for (int visits = 0; !here.isSettled() && visits < visitsFor(here); visits++) {
        reading.visit(budget);
      }
      played.add(here);
      if (here.isSettled()) {
        return;
      }
      boolean isCareless = here.chance() > AHEAD && random.nextDouble() < CARELESSNESS;
      reading.play(isCareless ? lesserMove(here) : here.favourite(), budget);
    }
  }

  private static double visitsFor(Hunch hunch) {
    return FEWEST_VISITS + VISITS_IF_EVEN * hunch.evenness();
  }

  /** Any move may be drawn, but the plausible ones more often. */
  private int lesserMove(Hunch hunch) {
    double[] weights =
        IntStream.range(0, hunch.moves())
            .mapToDouble(index -> Math.sqrt(hunch.prospect().liking()[index]))
            .toArray();
    int drawn = 0;
    double sum = weights[0];
    for (int index = 1; index < weights.length; index++) {
      sum += weights[index];
      drawn = random.nextDouble() * sum < weights[index] ? index : drawn;
    }
    return drawn;
  }

  /** Records a position and those below it. Returns its mover's chance, with hindsight. */
  private double learn(Hunch hunch) {
    Double known = learned.putIfAbsent(hunch, hunch.chance());
    if (known != null) {
      return known;
    }
    int favourite = hunch.favourite();
    double chance = hunch.chance();
    float[] shares = new float[hunch.moves()];
    for (int index = 0; index < shares.length; index++) {
      Hunch next = hunch.after(index);
      double later = next == null ? 0 : learn(next);
      shares[index] = (float) hunch.standing(index);
      if (index == favourite && !hunch.isSettled() && shares[index] >= 1) {
        chance += HINDSIGHT * (1 - later - chance);
      }
    }
    PositionGraph graph = hunch.prospect().graph();
    if (graph != null
        && favourite >= 0
        && (hunch.visits() >= VISITS_TO_LEARN || played.contains(hunch))) {
      examples.add(Example.sparred(graph, (float) chance, hunch.prospect().nodes(), shares));
    }
    learned.put(hunch, chance);
    return chance;
  }
}
