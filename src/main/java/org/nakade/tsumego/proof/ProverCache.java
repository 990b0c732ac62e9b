package org.nakade.tsumego.proof;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;

/** A solver's memory: one table, and the patterns of the frames that were used last. */
public final class ProverCache {
  private static final int FRAMES_AT_ONCE = 3;

  private final SearchSettings settings;
  private final Supplier<Network> network;
  private final Search search;
  private final Map<Long, FrameProver> recent = new LinkedHashMap<>();

  public ProverCache(SearchSettings settings) {
    this(settings, Network::builtIn);
  }

  public ProverCache(SearchSettings settings, Supplier<Network> network) {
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

  public long memoryBytes() {
    return settings.memoryBytes();
  }

  public boolean limitsDepth() {
    return settings.depth() != SearchSettings.ANY_DEPTH;
  }

  public void clear() {
    search.clear();
    recent.clear();
  }

  private FrameProver create(Frame frame) {
    long memory = settings.memoryBytes() / 2 / (FRAMES_AT_ONCE + 1) / settings.threads();
    return new FrameProver(frame, LifeGame.of(frame, Shortcut.ALL, network.get(), memory), search);
  }
}
