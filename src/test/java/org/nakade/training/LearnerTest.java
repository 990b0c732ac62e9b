package org.nakade.training;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nakade.go.Colour;
import org.nakade.go.Diagram;
import org.nakade.problem.Problem;
import org.nakade.tsumego.network.Arithmetic;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.PlainArithmetic;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerNetwork;
import org.nakade.tsumego.network.TowerPass;

class LearnerTest {
  private static final Arithmetic MATH = new PlainArithmetic();
  private static final Tower.Size SIZE = new Tower.Size(16, 2);
  private static final Mutator CORNER =
      new Mutator(
          List.of(
              Problem.of(
                  Diagram.corner(
                      """
                      . . . . . .
                      . . . O X .
                      O O O O X .
                      X X X X X ."""),
                  Colour.BLACK)));
  private static final List<Example> EXAMPLES =
      practice(20_000).stream().filter(example -> example.graph().defenderMoves()).toList();

  private static List<Example> practice(int nodes) {
    Practice practice = new Practice(CORNER, Network.builtIn(), new SplittableRandom(1));
    practice.solve(1, nodes);
    return practice.examples();
  }

  /** Copies of a position side by side, which touch nowhere. */
  private static PositionGraph sideBySide(PositionGraph one, int leastNodes) {
    int copies = (leastNodes - 1) / one.nodes() + 1;
    PositionGraph all = new PositionGraph();
    int at = 0;
    for (int copy = 0; copy < copies; copy++, at += one.linksAt()) {
      System.arraycopy(one.lists(), 0, all.lists(), at, one.linksAt());
    }
    for (int copy = 0; copy < copies; copy++) {
      for (int node = 0, from = one.linksAt(); node < one.nodes(); node++) {
        int links = one.lists()[from++];
        all.lists()[at++] = (short) links;
        for (; links > 0; links--) {
          all.lists()[at++] = (short) (one.lists()[from++] + copy * one.nodes());
        }
      }
    }
    all.describe(true, one.moves(), copies * one.nodes(), copies * one.linksAt(), at);
    return all;
  }

  @Test
  void aHugePositionDoesNotBlowTheForecastUp() {
    TowerPass pass = new TowerPass(((TowerNetwork) Network.builtIn()).deep().defender());
    PositionGraph graph = EXAMPLES.get(0).graph();

    float large = pass.run(sideBySide(graph, 65), MATH).ofPosition(Forecast.WORK_TO_WIN);
    float huge = pass.run(sideBySide(graph, 105), MATH).ofPosition(Forecast.WORK_TO_WIN);

    assertThat(huge).isCloseTo(large, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 90})
  void theGradientIsWhatASmallChangeOfEachWeightDoes(int leastNodes) {
    SplittableRandom random = new SplittableRandom(2);
    Tower tower = Seedlings.untaught(SIZE, random);
    PositionGraph graph = sideBySide(EXAMPLES.get(EXAMPLES.size() / 2).graph(), leastNodes);
    Lesson lesson = new Lesson();
    for (int i = 0; i < graph.nodes() * Forecast.COLUMNS; i++) {
      lesson.nodeErrors.data()[i] = random.nextFloat(-1, 1);
      lesson.positionErrors.data()[i % Forecast.COLUMNS] = random.nextFloat(-1, 1);
    }
    TowerPass pass = new TowerPass(tower);
    Gradient gradient = new Gradient(tower);
    pass.run(graph, MATH);
    gradient.add(pass, graph, lesson, MATH);

    int table = PositionGraph.TABLE_ROWS * SIZE.channels();
    int tried = 0;
    int wrong = 0;
    for (int at = 0; at < tower.weights().length; at++) {
      if (at < table ? gradient.sums()[at] != 0 : at % 3 == 0) {
        tower.weights()[at] += 5e-4f;
        double above = loss(pass.run(graph, MATH), graph, lesson);
        tower.weights()[at] -= 1e-3f;
        double slope = (above - loss(pass.run(graph, MATH), graph, lesson)) / 1e-3;
        tower.weights()[at] += 5e-4f;
        tried++;
        wrong += Math.abs(slope - gradient.sums()[at]) > 0.003 + Math.abs(slope) / 50 ? 1 : 0;
      }
    }
    // A few changes cross the kink at zero.
    assertThat(tried).isGreaterThan(1000);
    assertThat(wrong).isLessThan(tried / 25);
  }

  @Test
  void practiceSolvesSeveralMovesOfOnePosition() {
    Map<PositionGraph, Set<Integer>> winners =
        practice(100_000).stream()
            .collect(groupingBy(Example::graph, mapping(Example::answer, toSet())));

    assertThat(winners.values()).anyMatch(moves -> moves.size() > 1);
  }

  @Test
  void learningMakesTheAnswersLessSurprising() {
    Learner learner = new Learner(Seedlings.untaught(SIZE, new SplittableRandom(3)));

    double first = EXAMPLES.stream().mapToDouble(example -> learner.learn(example, null, 0)).sum();
    for (int turn = 0; turn < 30_000; turn++) {
      learner.learn(EXAMPLES.get(turn * 31 % EXAMPLES.size()), null, 0.01f);
    }
    double last = EXAMPLES.stream().mapToDouble(example -> learner.learn(example, null, 0)).sum();

    assertThat(last).isLessThan(first / 2);
  }

  @Test
  void imitationBringsATowerNearToItsModel() {
    Learner learner = new Learner(Seedlings.untaught(SIZE, new SplittableRandom(6)));
    TowerPass model = new TowerPass(((TowerNetwork) Network.builtIn()).quick().defender());

    double first = distance(learner.tower(), model);
    for (int turn = 0; turn < 20_000; turn++) {
      learner.learn(EXAMPLES.get(turn * 31 % EXAMPLES.size()), model, 0.01f);
    }

    assertThat(distance(learner.tower(), model)).isLessThan(first / 2);
  }

  /** How differently two towers judge the examples' chances of a loss. */
  private static double distance(Tower tower, TowerPass model) {
    TowerPass pass = new TowerPass(tower);
    return EXAMPLES.stream()
        .map(Example::graph)
        .mapToDouble(
            graph ->
                Math.abs(
                    pass.run(graph, MATH).chanceOfLoss() - model.run(graph, MATH).chanceOfLoss()))
        .sum();
  }

  @Test
  void aGrownTowerForecastsWhatTheSmallOneDid() {
    SplittableRandom random = new SplittableRandom(5);
    Tower small = Seedlings.untaught(SIZE, random);
    Tower large = Seedlings.grown(small, new Tower.Size(48, 3), random);
    PositionGraph graph = EXAMPLES.get(0).graph();

    Forecast before = new TowerPass(small).run(graph, MATH);
    Forecast after = new TowerPass(large).run(graph, MATH);

    assertThat(after.position().data()).isEqualTo(before.position().data());
    assertThat(after.doubt(1)).isEqualTo(before.doubt(1));
  }

  @Test
  void tuningTurnsAWastefulKnobBack() {
    TowerNetwork wasteful = ((TowerNetwork) Network.builtIn()).with(Knob.DEEP_FROM, 3);

    TowerNetwork tuned = new KnobTuner(CORNER).tune(wasteful, 40_000, new SplittableRandom(4));

    assertThat(tuned.knob(Knob.DEEP_FROM)).isGreaterThan(3);
  }

  /** A sum of the outputs whose slopes are the lesson's errors. */
  private static double loss(Forecast forecast, PositionGraph graph, Lesson lesson) {
    double loss = 0;
    for (int i = 0; i < graph.nodes() * Forecast.COLUMNS; i++) {
      loss += (double) forecast.nodes().data()[i] * lesson.nodeErrors.data()[i];
    }
    for (int i = 0; i < Forecast.COLUMNS; i++) {
      loss += (double) forecast.ofPosition(i) * lesson.positionErrors.data()[i];
    }
    return loss;
  }
}
