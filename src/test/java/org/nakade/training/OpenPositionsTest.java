package org.nakade.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.nakade.Samples;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PlainArithmetic;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerPass;

class OpenPositionsTest {
  private static final List<Example> EXAMPLES = practice();
  private static final Example OPEN =
      EXAMPLES.stream().filter(Example::isOpen).findFirst().orElseThrow();

  private static List<Example> practice() {
    TacticMaker changed =
        new TacticMaker(List.of(Samples.problemIn("problems/tesuji/4-connect-underneath.sgf")));
    Practice practice = new Practice(changed, Network.forTactics(), new SplittableRandom(1));
    practice.solve(1, 10_000);
    return practice.examples();
  }

  @Test
  void practiceKeepsUnsolvedPositionsThatLeanEitherWay() {
    assertThat(EXAMPLES)
        .anyMatch(example -> !example.isOpen())
        .anyMatch(example -> example.isOpen() && example.chance() < 0.3)
        .anyMatch(example -> example.isOpen() && example.chance() > 0.7);
  }

  @Test
  void aTowerLearnsTheChanceTheMoveAndThatMoreWorkIsToCome() {
    Example lesson = Example.open(OPEN.graph(), 1, 0.7f, 10, 500);
    Learner learner =
        new Learner(Seedlings.untaught(new Tower.Size(16, 2), new SplittableRandom(2)));

    for (int turn = 0; turn < 30_000; turn++) {
      learner.learn(lesson, null, 0.005f);
    }

    Forecast forecast = new TowerPass(learner.tower()).run(OPEN.graph(), new PlainArithmetic());
    assertThat(forecast.chanceOfLoss()).isCloseTo(0.3f, within(0.1f));
    assertThat(Math.exp(-forecast.doubt(1))).isCloseTo(0.7, within(0.1));
    assertThat(Math.exp(forecast.work())).isGreaterThan(500);
  }

  @Test
  void anUnsolvedPositionIsReadAsItWasWritten() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    OPEN.write(new DataOutputStream(bytes));

    Example read = Example.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

    assertThat(read).usingRecursiveComparison().ignoringFields("graph").isEqualTo(OPEN);
    assertThat(read.graph().moves()).isEqualTo(OPEN.graph().moves());
  }
}
