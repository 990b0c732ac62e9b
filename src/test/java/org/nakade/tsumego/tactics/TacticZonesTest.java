package org.nakade.tsumego.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchResult;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;

/** Boards too large for the oracle, on which chains have liberties to spare. */
class TacticZonesTest {
  private static final BoardSize SIZE = new BoardSize(7, 6);
  private static final int NODES = 1_500;

  /** With the winner to move, no stone of the loser outside the zone takes the win away. */
  @Property(tries = 150, shrinking = ShrinkingMode.OFF)
  void aMoveOutsideTheZoneChangesNothing(@ForAll Random random) {
    RandomTactics fight = RandomTactics.on(SIZE, 0.6, random);
    Question question = question(random);
    boolean defenderMoves = random.nextBoolean();
    TacticGame game = game(fight, Shortcut.ALL);
    if (!Boolean.TRUE.equals(moverWins(game, question, defenderMoves))) {
      return;
    }
    List<Point> outside = new ArrayList<>(SIZE.points());
    outside.removeAll(game.zone());
    Collections.shuffle(outside, random);
    Colour loser = defenderMoves ? Colour.WHITE : Colour.BLACK;
    TacticGame plain = game(fight, Set.of(Shortcut.ZONES));
    for (Point move :
        outside.stream()
            .filter(at -> fight.position().legality(loser, at) == Legality.LEGAL)
            .limit(6)
            .toList()) {
      Position after = fight.position().play(loser, move);
      plain.setUp(after, after.koPoint(), Losses.NONE);
      Boolean wins = moverWins(plain, question, defenderMoves);
      assertThat(wins).as("%s %s after %s", fight, question, move).isNotEqualTo(false);
      Statistics.collect(wins != null);
    }
    Statistics.coverage(proved -> proved.check(true).count(count -> count > 200));
  }

  @Property(tries = 150, shrinking = ShrinkingMode.OFF)
  void patternsAndCountingChangeNoResult(@ForAll Random random) {
    RandomTactics fight = RandomTactics.on(SIZE, 1.1, random);
    TacticGame fast = game(fight, Shortcut.ALL);
    for (int i = 0; i < 3; i++) {
      Question question = question(random);
      boolean defenderMoves = random.nextBoolean();
      Boolean with = moverWins(fast, question, defenderMoves);
      Boolean without = moverWins(game(fight, Set.of(Shortcut.ZONES)), question, defenderMoves);
      if (with != null && without != null) {
        assertThat(with).as("%s %s %s", fight, question, defenderMoves).isEqualTo(without);
        Statistics.collect(with);
      }
    }
    Statistics.coverage(wins -> wins.check(false).count(count -> count > 50));
  }

  static Question question(Random random) {
    return new Question(Question.Aim.values()[random.nextInt(2)], random.nextInt(3) - 1);
  }

  private static TacticGame game(RandomTactics fight, Set<Shortcut> shortcuts) {
    return new TacticGame(
        fight.position(),
        fight.tactic(),
        Patience.STEPS.get(1),
        shortcuts,
        Network.forTactics(),
        new ZoneStore(1 << 24));
  }

  private static Boolean moverWins(TacticGame game, Question question, boolean defenderMoves) {
    game.ask(question, defenderMoves);
    SearchResult result =
        SearchSettings.of(Algorithm.DFPN).create().solve(game, 0, 1, Budget.ofNodes(NODES));
    return result.lower() > 0 ? Boolean.TRUE : result.upper() <= 0 ? Boolean.FALSE : null;
  }
}
