package org.nakade.tsumego;

import java.util.LinkedHashMap;
import java.util.Map;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;

/** A solver's memory: one table, and the patterns of the frames that were used last. */
final class Studies {
  private static final int FRAMES_AT_ONCE = 3;

  private final SearchSettings settings;
  private final Search search;
  private final Map<Long, Study> recent = new LinkedHashMap<>();

  Studies(SearchSettings settings) {
    this.settings = settings;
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
  Study of(Frame frame) {
    long key = frame.key();
    Study known = recent.remove(key);
    if (recent.size() == FRAMES_AT_ONCE) {
      recent.remove(recent.keySet().iterator().next());
    }
    Study study = known == null ? create(frame) : known;
    recent.put(key, study);
    return study;
  }

  /** The frame's study, at the frame's own position. */
  Study atStart(Frame frame) {
    return Scene.at(frame).enter(this);
  }

  boolean limitsDepth() {
    return settings.depth() != SearchSettings.ANY_DEPTH;
  }

  void clear() {
    search.clear();
    recent.clear();
  }

  private Study create(Frame frame) {
    long memory = settings.memoryBytes() / 2 / FRAMES_AT_ONCE / settings.threads();
    return new Study(frame, new LifeGame(frame, Shortcut.ALL, Network.builtIn(), memory), search);
  }
}
