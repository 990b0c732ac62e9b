package org.nakade.search;

/** Depth-first proof-number search. It finds a value by yes-or-no questions that halve its range. */
public final class Dfpn implements Search {
  private final SearchSettings settings;
  private final ProofTable table;

  public Dfpn(SearchSettings settings) {
    this.settings = settings;
    this.table = new ProofTable(settings.memoryBytes());
  }

  @Override
  public Result solve(Game game, int alpha, int beta, Budget budget) {
    int lower = game.lowerBound();
    int upper = game.upperBound();
    int move = Game.NO_MOVE;
    int guess = Game.NO_MOVE;
    while (Math.max(lower, alpha) < Math.min(upper, beta)) {
      int target = Math.floorDiv(Math.max(lower, alpha) + Math.min(upper, beta) + 1, 2);
      DfpnWorker worker = new DfpnWorker(table, game, budget, settings.depth());
      int state = worker.prove(target);
      guess = worker.bestMove();
      if (state == ProofTable.OPEN) {
        break;
      } else if (state == ProofTable.WON) {
        lower = target;
        move = guess;
      } else {
        upper = target - 1;
      }
    }
    return new Result(lower, upper, move, move == Game.NO_MOVE ? guess : move);
  }

  @Override
  public void clear() {
    table.clear();
  }
}
