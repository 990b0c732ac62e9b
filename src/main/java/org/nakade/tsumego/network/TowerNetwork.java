package org.nakade.tsumego.network;

import java.util.EnumMap;
import java.util.Map;

/**
 * Quick towers for every position, and deep ones for those that look like much work.
 *
 * @param knobs those that have been tuned
 */
public record TowerNetwork(Towers quick, Towers deep, Map<Knob, Float> knobs) implements Network {
  public TowerNetwork(Towers quick, Towers deep) {
    this(quick, deep, Map.of());
  }

  @Override
  public float knob(Knob knob) {
    return knobs.getOrDefault(knob, knob.standard());
  }

  public TowerNetwork with(Knob knob, float value) {
    Map<Knob, Float> changed = new EnumMap<>(Knob.class);
    changed.putAll(knobs);
    changed.put(knob, value);
    return new TowerNetwork(quick, deep, changed);
  }

  @Override
  public Evaluator newEvaluator() {
    return new TwoSteps(this);
  }

  private static final class TwoSteps implements Evaluator {
    private final TowerPass[] quick;
    private final TowerPass[] deep;
    private final float deepFrom;

    TwoSteps(TowerNetwork network) {
      quick = passes(network.quick);
      deep = passes(network.deep);
      deepFrom = Roughly.log(network.knob(Knob.DEEP_FROM));
    }

    @Override
    public Forecast evaluate(PositionGraph graph) {
      Forecast first = run(quick, graph);
      return first.work() < deepFrom ? first : run(deep, graph);
    }

    @Override
    public Forecast ponder(PositionGraph graph) {
      return run(deep, graph);
    }

    private static Forecast run(TowerPass[] passes, PositionGraph graph) {
      return passes[graph.defenderMoves() ? 0 : 1].run(graph, Processor.fastest());
    }

    private static TowerPass[] passes(Towers towers) {
      return new TowerPass[] {new TowerPass(towers.defender()), new TowerPass(towers.attacker())};
    }
  }
}
