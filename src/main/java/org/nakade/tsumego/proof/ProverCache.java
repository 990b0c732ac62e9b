package org.nakade.tsumego.proof;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Position;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Precedents;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.tactics.Tactic;

/** A solver's memory: one table, and the patterns of the frames that were used last. */
public final class ProverCache {
  private static final int FRAMES_AT_ONCE = 3;

  private static final int TACTICS_AT_ONCE = 100;

  private record TacticKey(Position start, Tactic tactic, Margin margin) {}

  private final SearchSettings settings;
  private final Supplier<Network> network;
  private final Supplier<Network> tacticNetwork;
  private final Search search;
  private final Map<TacticKey, TacticProver> recentTactics = new LinkedHashMap<>();
  private @Nullable TacticTools tools;
  private @Nullable Precedents precedents;
  private final Map<Long, FrameProver> recent = new LinkedHashMap<>();

  public ProverCache(SearchSettings settings) {
    this(settings, Network::builtIn, Network::forTactics);
  }

  public ProverCache(
      SearchSettings settings, Supplier<Network> network, Supplier<Network> tacticNetwork) {
    this.tacticNetwork = tacticNetwork;
    this.settings = settings;
    this.network = network;
    // The other half of the memory is for the frames' patterns.
    this.search =
        new SearchSettings(
                settings.algorithm(),
                settings.memoryBytes() / 2,
                settings.depth(),
                settings.threads())
            .create();
  }

  /** The frame's study, at whatever position it was left. */
  public FrameProver of(Frame frame) {
    long key = frame.key();
    FrameProver known = recent.remove(key);
    if (recent.size() == FRAMES_AT_ONCE) {
      recent.remove(recent.keySet().iterator().next());
    }
    FrameProver prover = known == null ? create(frame) : known;
    recent.put(key, prover);
    return prover;
  }

  /** The frame's study, at the frame's own position. */
  public FrameProver atStart(Frame frame) {
    return FramePath.at(frame).enter(this);
  }

  /** A prover for a question or two, which pushes no other out. */
  public FrameProver passing(Frame frame) {
    return create(frame);
  }

  /** The prover of a tactic that starts in this position, wherever it was left. */
  TacticProver of(Position start, Tactic tactic, Margin margin) {
    if (tools == null) {
      tools = new TacticTools(settings, search, tacticNetwork.get());
    }
    TacticKey key = new TacticKey(start, tactic, margin);
    TacticProver known = recentTactics.remove(key);
    if (recentTactics.size() == TACTICS_AT_ONCE) {
      recentTactics.remove(recentTactics.keySet().iterator().next());
    }
    TacticProver prover = known == null ? tools.prover(start, tactic, margin) : known;
    recentTactics.put(key, prover);
    return prover;
  }

  public long memoryBytes() {
    return settings.memoryBytes();
  }

  public boolean limitsDepth() {
    return settings.depth() != SearchSettings.ANY_DEPTH;
  }

  public void clear() {
    search.clear();
    recent.clear();
    recentTactics.clear();
    tools = null;
    precedents = null;
  }

  private FrameProver create(Frame frame) {
    if (precedents == null) {
      precedents = new Precedents();
    }
    long memory = settings.memoryBytes() / 2 / (FRAMES_AT_ONCE + 1) / settings.threads();
    return new FrameProver(
        frame, LifeGame.of(frame, Shortcut.ALL, network.get(), precedents, memory), search);
  }
}
