package org.nakade.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.nakade.go.Colour;
import org.nakade.go.Diagram;
import org.nakade.problem.Problem;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.Shape;

class LearnerTest {
  private static final Problem CORNER =
      Problem.of(
          Diagram.corner(
              """
              . . . . . .
              . . . O X .
              O O O O X .
              X X X X X ."""),
          Colour.BLACK);

  private final List<Example> examples =
      new Practice(Network.builtIn(), new SplittableRandom(1))
          .run(new Mutator(List.of(CORNER)), 30_000).stream()
              .filter(Example::defenderMoves)
              .toList();

  @Test
  void wholeNumberNetworkAgreesWithTheOneThatLearns() {
    Learner learner = new Learner(Network.builtIn().weights(true));
    Evaluator evaluator = new Evaluator(Network.builtIn());
    int[] scores = new int[Long.SIZE + Shape.HEADS];
    SplittableRandom signatures = new SplittableRandom(2);

    assertThat(examples).hasSizeGreaterThan(500);
    for (Example example : examples.subList(0, 500)) {
      short[] input = example.input();
      evaluator.begin(true);
      for (int at = Shape.POSITION_FACTS; at < input.length; at += Shape.INPUTS_PER_MOVE) {
        evaluator.add(signatures.nextLong(), Arrays.copyOfRange(input, at, input.length));
      }
      evaluator.finish(input[0], input[1], scores);
      float[] expected = learner.evaluate(example);
      for (int i = 0; i < example.moves() + Shape.HEADS; i++) {
        assertThat(scores[i] / 256f)
            .isCloseTo(expected[i], within(0.4f + Math.abs(expected[i]) / 25));
      }
    }
  }

  @Test
  void learningMakesTheAnswersLessSurprising() {
    Learner learner = new Learner(new SplittableRandom(3));

    double first = examples.stream().mapToDouble(example -> learner.learn(example, 0)).sum();
    for (int pass = 0; pass < 5; pass++) {
      examples.forEach(example -> learner.learn(example, 0.002f));
    }
    double last = examples.stream().mapToDouble(example -> learner.learn(example, 0)).sum();

    assertThat(last).isLessThan(first / 2);
  }
}
