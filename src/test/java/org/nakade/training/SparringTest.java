package org.nakade.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.nakade.Samples;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PlainArithmetic;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerPass;

class SparringTest {
  private static final List<Example> EXAMPLES = spar();

  private static List<Example> spar() {
    Mutator changed = new Mutator(List.of(Samples.problemIn("bench/problems/hard-2-kill.sgf")));
    return Bouts.lessons(changed, Network.builtIn(), new SplittableRandom(1), 20_000);
  }

  @Test
  void itTeachesPositionsThatAreTooLargeToProveAndLeanEitherWay() {
    assertThat(EXAMPLES)
        .allMatch(Example::isSparred)
        .allMatch(example -> example.work().length == example.graph().moves() + 1)
        .allMatch(example -> example.chance() >= 0 && example.chance() <= 1)
        .anyMatch(example -> example.expected() > 1000 && example.chance() < 0.3)
        .anyMatch(example -> example.expected() > 1000 && example.chance() > 0.7);
  }

  @Test
  void drawsCountAsWorkWhereNoFightLooksLarge() {
    Material changed = new Mutator(List.of(Samples.problemIn("bench/problems/hard-2-kill.sgf")));
    RandomGenerator source = new SplittableRandom(1);
    AtomicInteger numbers = new AtomicInteger();
    RandomGenerator counted =
        () -> {
          numbers.incrementAndGet();
          return source.nextLong();
        };

    assertThat(Bouts.lessons(changed, Network.blank(), counted, 2_000)).isEmpty();
    assertThat(numbers).hasValueBetween(1, 2_000);
  }

  @Test
  void theSameSeedGivesTheSameLessons() {
    assertThat(spar())
        .extracting(Example::chance)
        .isEqualTo(EXAMPLES.stream().map(Example::chance).toList());
  }

  @Test
  void aTowerLearnsTheChanceAndHowWellEachMoveStood() {
    Example met = EXAMPLES.get(0);
    float[] standings = new float[met.work().length];
    standings[0] = 30;
    standings[1] = 10;
    Example lesson = Example.sparred(met.graph(), 0.2f, met.expected(), standings);
    Learner learner =
        new Learner(Seedlings.untaught(new Tower.Size(16, 2), new SplittableRandom(2)));

    for (int turn = 0; turn < 30_000; turn++) {
      learner.learn(lesson, null, 0.005f);
    }

    float[] shares = new float[standings.length];
    float chance =
        new TowerPass(learner.tower()).run(met.graph(), new PlainArithmetic()).prospects(1, shares);
    assertThat(chance).isCloseTo(0.2f, within(0.1f));
    assertThat(shares[0]).isCloseTo(0.75f, within(0.1f));
    assertThat(shares[1]).isCloseTo(0.25f, within(0.1f));
  }
}
