package org.nakade.tsumego.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.Search;
import org.nakade.search.SearchResult;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Shortcut;
import org.nakade.tsumego.network.Network;

class TacticGameOracleTest {
  private static final List<BoardSize> SIZES =
      List.of(new BoardSize(3, 3), new BoardSize(5, 2), new BoardSize(4, 3), new BoardSize(4, 3));

  /** One game answers all the questions, so what it learns from one is tried on the others. */
  @Property(tries = 40, shrinking = ShrinkingMode.OFF)
  void everyResultAndMoveIsTheOracles(@ForAll Random random) {
    check(SIZES.get(random.nextInt(SIZES.size())), 60_000, 60, Network.forTactics(), random)
        .forEach(Statistics::collect);
    Statistics.coverage(
        found ->
            Stream.of("CAPTURE", "LINK", "RACE")
                .flatMap(kind -> Stream.of(kind + " true", kind + " false"))
                .forEach(label -> found.check(label).count(count -> count > 40)));
  }

  static List<String> check(
      BoardSize size, int limit, int samples, Network network, Random random) {
    List<String> labels = new ArrayList<>();
    RandomTactics fight = RandomTactics.on(size, 0.9, random);
    Tactic tactic = fight.tactic();
    Patience patience =
        new Patience(3 + random.nextInt(3), 1, random.nextInt(3), 3 + random.nextInt(2));
    Set<Shortcut> shortcuts = EnumSet.allOf(Shortcut.class);
    shortcuts.removeIf(one -> one != Shortcut.ZONES && random.nextInt(6) == 0);
    TacticGame game =
        new TacticGame(
            fight.position(), tactic, patience, shortcuts, network, new ZoneStore(1 << 26));
    Search search = SearchSettings.of(Algorithm.DFPN).create();
    for (Question.Aim aim : Question.Aim.values()) {
      Question first = new Question(aim, random.nextInt(3) - 1);
      TacticOracle oracle =
          new TacticOracle(fight.position(), tactic, patience, game.corridor(), first);
      boolean isSolved = oracle.solve(limit);
      List<TacticOracle.State> states =
          oracle.states().stream()
              .filter(state -> isSolved && state.ko() == 0 && oracle.winner(state) < 0)
              .toList();
      for (int i = 0; i < samples && !states.isEmpty(); i++) {
        TacticOracle.State state = states.get(random.nextInt(1 + random.nextInt(states.size())));
        Set<Point> lost = new HashSet<>(tactic.stones());
        lost.removeIf(stone -> (state.lost() >> size.index(stone) & 1) == 0);
        Point reprieved = state.reprieve() == 0 ? null : lost.iterator().next();
        game.setUp(oracle.position(state), null, new Losses(lost, reprieved));
        game.ask(new Question(aim, state.threats()), state.mover() == 0);
        int alpha = state.mover() == 0 ? 0 : -1;
        SearchResult result = search.solve(game, alpha, alpha + 1, Budget.ofNodes(3_000));
        boolean wins = result.lower() > alpha;
        if (wins || result.upper() <= alpha) {
          String about =
              tactic + " " + patience + " " + aim + " " + state + "\n" + oracle.position(state);
          assertThat(wins).as(about).isEqualTo(oracle.moverWins(state));
          if (wins) {
            int move = result.move() == GoGame.PASS ? -1 : size.index(game.point(result.move()));
            assertThat(oracle.moverWins(oracle.after(state, move))).as(about).isFalse();
          }
          labels.add(tactic.kind() + " " + wins);
        }
      }
    }
    return labels;
  }
}
