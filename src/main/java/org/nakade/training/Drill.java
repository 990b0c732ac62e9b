package org.nakade.training;

import java.util.List;
import java.util.random.RandomGenerator;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.network.Network;

/**
 * A question to practise on.
 *
 * @param opening the moves to play first, each by its rank in the network's order
 */
record Drill(
    Material.Setting setting, Question question, boolean defenderMoves, List<Integer> opening) {
  /** About as often as each is asked in use. */
  private static final List<Question> QUESTIONS =
      List.of(
          Question.AVOIDS_DEATH,
          Question.AVOIDS_DEATH,
          Question.AVOIDS_DEATH,
          Question.AVOIDS_DEATH,
          Question.AVOIDS_DEATH,
          Question.LIVES,
          Question.LIVES,
          Question.LIVES,
          Question.LIVES,
          Question.SURVIVES,
          Question.SURVIVES);

  /** The rest of the questions have up to this many threats, as those that grade a ko do. */
  private static final int FEW_THREATS = 2;

  // Half the drills start after some moves, each among the likeliest few.
  private static final int MOST_OPENING_MOVES = 6;
  private static final int OPENING_CHOICES = 4;

  static Drill on(Material.Setting setting, RandomGenerator random) {
    int kind = random.nextInt(QUESTIONS.size() + 1);
    Question question =
        kind < QUESTIONS.size()
            ? QUESTIONS.get(kind)
            : Question.capture(random.nextInt(-FEW_THREATS, FEW_THREATS + 1));
    int moves = random.nextBoolean() ? 0 : 1 + random.nextInt(MOST_OPENING_MOVES);
    return new Drill(
        setting,
        question,
        random.nextBoolean(),
        random.ints(moves, 0, OPENING_CHOICES).boxed().toList());
  }

  GoGame setUp(Network network, long memoryBytes) {
    GoGame game = setting.game(network, memoryBytes);
    game.ask(question, defenderMoves);
    for (int rank : opening) {
      int[] ranked = game.rankedMoves();
      if (ranked.length > 0 && game.lowerBound() < game.upperBound()) {
        game.play(ranked[rank % ranked.length]);
      }
    }
    game.startHere();
    return game;
  }

  /** From the setting's own position, so that different networks get the same question. */
  Drill withoutOpening() {
    return new Drill(setting, question, defenderMoves, List.of());
  }
}
