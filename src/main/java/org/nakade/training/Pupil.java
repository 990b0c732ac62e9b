package org.nakade.training;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.TowerPass;
import org.nakade.tsumego.network.Towers;

/** The two towers of one size, and the positions that they learn from. */
final class Pupil {
  private final Learner defender;
  private final Learner attacker;
  private final ToDoubleFunction<Example> turns;

  /**
   * Each example gets that many {@code turns}, on average, over the rounds for which it is kept.
   */
  Pupil(Towers start, ToDoubleFunction<Example> turns) {
    defender = new Learner(start.defender());
    attacker = new Learner(start.attacker());
    this.turns = turns;
  }

  Towers towers() {
    return new Towers(defender.tower(), attacker.tower());
  }

  /**
   * Learns from the examples of some rounds: their answers, or what better towers make of them.
   * Returns the mean surprise at those, in nats.
   */
  double study(
      List<List<Example>> rounds, @Nullable Towers models, float step, SplittableRandom random) {
    List<Example> drawn = new ArrayList<>();
    for (List<Example> round : rounds) {
      for (Example example : round) {
        double wanted = turns.applyAsDouble(example) / rounds.size();
        for (int turn = (int) (wanted + random.nextDouble()); turn > 0; turn--) {
          drawn.add(example);
        }
      }
    }
    Collections.shuffle(drawn, new Random(random.nextLong()));
    double surprise =
        Stream.of(true, false)
            .parallel()
            .mapToDouble(side -> study(side, drawn, models, step))
            .sum();
    return surprise / Math.max(1, drawn.size());
  }

  void save(DataOutput out) throws IOException {
    defender.save(out);
    attacker.save(out);
  }

  void restore(DataInput in) throws IOException {
    defender.restore(in);
    attacker.restore(in);
  }

  private double study(
      boolean defenderMoves, List<Example> examples, @Nullable Towers models, float step) {
    TowerPass model =
        models == null
            ? null
            : new TowerPass(defenderMoves ? models.defender() : models.attacker());
    Learner learner = defenderMoves ? defender : attacker;
    double surprise = 0;
    for (Example example : examples) {
      if (example.graph().defenderMoves() == defenderMoves) {
        surprise += learner.learn(example, model, step);
      }
    }
    learner.finishBatch(step);
    return surprise;
  }
}
