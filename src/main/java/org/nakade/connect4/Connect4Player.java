package org.nakade.connect4;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.search.Search;
import org.nakade.search.SearchSettings;

/** Chooses Connect Four moves. */
public final class Connect4Player {
  /** How well it plays, weakest first. */
  public enum Level {
    /** Any legal column. */
    RANDOM,
    /** A search to a depth, with the evaluation. */
    DEPTH,
    /** An exactly best column if the budget allows, or else the deepest search's. */
    BEST
  }

  private static final int DEFAULT_DEPTH = 6;
  private static final double SHARE_FOR_SOLVING = 0.85;

  private final Level level;
  private final RandomGenerator random;
  private final Scorer scorer;
  private final Search lookahead;

  /** The settings' algorithm looks ahead, except that df-pn, which has no evaluation, won't. */
  public Connect4Player(Level level, SearchSettings settings, RandomGenerator random) {
    this.level = level;
    this.random = random;
    long quarter = settings.memoryBytes() / 4;
    int depth = Math.min(settings.depth(), Long.SIZE);
    boolean unset = level == Level.DEPTH && settings.depth() == SearchSettings.ANY_DEPTH;
    Algorithm guesser =
        settings.algorithm() == Algorithm.DFPN ? Algorithm.ALPHABETA : settings.algorithm();
    lookahead = new SearchSettings(guesser, quarter, unset ? DEFAULT_DEPTH : depth, 1).create();
    Search exact =
        new SearchSettings(settings.algorithm(), 3 * quarter, settings.depth(), 1).create();
    scorer = new Scorer(exact, false);
  }

  /** A column in a game that is not over. */
  public int choose(Connect4 game, Budget budget) {
    int[] open = game.openColumns();
    if (level == Level.RANDOM) {
      return open[random.nextInt(open.length)];
    }
    boolean settled = game.lowerBound() == game.upperBound();
    if (level == Level.BEST || settled) {
      Budget part = budget.part(SHARE_FOR_SOLVING, Budget.ANY_NODES);
      Optional<Scores> scores = scorer.best(game, part);
      budget.charge(part.nodes());
      if (scores.isPresent()) {
        return scores.get().best().get(0);
      }
    }
    lookahead.clear();
    int guess = lookahead.solve(game, -Long.SIZE, Long.SIZE, budget).guess();
    if (guess == Game.NO_MOVE && !settled) {
      game.moves(open);
    }
    return guess == Game.NO_MOVE ? open[0] : guess;
  }
}
