package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.go.Board;
import org.nakade.go.Grid;
import org.nakade.go.NaiveBoard;
import org.nakade.search.Game;
import org.nakade.search.ZonedGame;

/** A zone promises that nothing outside it matters. Here everything outside it is changed. */
class ZonesTest {
  private static final Set<Shortcut> NO_ZONES =
      Set.of(Shortcut.EYE_SPACE, Shortcut.CONNECTIONS, Shortcut.BIG_EYES);

  /** A solved position as its zone shows it. */
  private record Lesson(
      long black,
      long white,
      long safe,
      long target,
      long zone,
      boolean defenderMoves,
      boolean moverWins) {}

  @Property(tries = 250, shrinking = ShrinkingMode.OFF)
  void everyPositionThatMatchesAZoneHasItsResult(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 12, 20);
    Question question = new Question(Question.Aim.values()[random.nextInt(2)], 0);
    List<Lesson> lessons = lessons(frame, question, random.nextBoolean());
    Collections.shuffle(lessons, random);
    for (Lesson lesson : lessons.subList(0, Math.min(40, lessons.size()))) {
      Frame other = matching(frame, lesson, random);
      boolean forEveryQuestion = (lesson.zone & FightZones.QUESTION) == 0;
      Question hardest =
          lesson.moverWins == lesson.defenderMoves ? Question.LIVES : Question.AVOIDS_DEATH;
      Boolean wins =
          other == null
              ? null
              : new Asking(other, NO_ZONES)
                  .moverWins(forEveryQuestion ? hardest : question, lesson.defenderMoves, 500);
      Statistics.collect(wins != null);
      if (wins != null) {
        assertThat(wins)
            .as(() -> lesson + " " + RandomFrames.describe(frame) + RandomFrames.describe(other))
            .isEqualTo(lesson.moverWins);
      }
    }
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 1000));
  }

  /** What a search learns, as far as it rests on no pass and no ko's ban. */
  private static List<Lesson> lessons(Frame frame, Question question, boolean defenderMoves) {
    Asking asking = new Asking(frame, Shortcut.ALL);
    LifeGame game = asking.game;
    Grid grid = new Grid(frame.region());
    List<Lesson> lessons = new ArrayList<>();
    Deque<Integer> line = new ArrayDeque<>();
    InvocationHandler spy =
        (proxy, method, arguments) -> {
          switch (method.getName()) {
            case "play" -> line.push((Integer) arguments[0]);
            case "undo" -> line.pop();
            case "learn" -> {
              long zone = (Long) arguments[1];
              boolean isPlain =
                  game.ko() == Game.NO_MOVE && !Objects.equals(line.peek(), LifeGame.PASS);
              if (isPlain && zone != ZonedGame.EVERYWHERE) {
                long safeBlack = grid.set(game.safeStones(true));
                long safeWhite = grid.set(game.safeStones(false));
                lessons.add(
                    new Lesson(
                        grid.set(game.looseStones(true)) | safeBlack,
                        grid.set(game.looseStones(false)) | safeWhite,
                        safeBlack | safeWhite,
                        grid.set(game.target()),
                        zone,
                        game.defenderMoves(),
                        (Integer) arguments[0] != Game.NO_MOVE));
              }
            }
            default -> {}
          }
          return method.invoke(game, arguments);
        };
    game.ask(question, defenderMoves);
    Class<?>[] types = {ZonedGame.class};
    asking.moverWins((Game) Proxy.newProxyInstance(types[0].getClassLoader(), types, spy), 3_000);
    return lessons;
  }

  /**
   * A legal position with the same stones in the zone, those that were safe still safe. Where the
   * attacker wins, the defender has no new hopes in it.
   */
  private static Frame matching(Frame frame, Lesson lesson, Random random) {
    Grid grid = new Grid(frame.region());
    for (int tries = 0; tries < 30; tries++) {
      long changed =
          grid.all() & ~lesson.zone & random.nextLong() & (random.nextLong() | -(tries % 2));
      changed &= frame.objective() == Objective.ALL_STONES_LIVE ? ~lesson.target : -1;
      long stones = changed & random.nextLong();
      long newBlack = stones & random.nextLong();
      long black = lesson.black & ~changed | newBlack;
      long white = lesson.white & ~changed | stones & ~newBlack;
      NaiveBoard board = new NaiveBoard(grid, black, white, 0);
      long safe = board.safe(Board.BLACK) | board.safe(Board.WHITE);
      long target = lesson.target & ~changed;
      if ((board.breathless(Board.BLACK) | board.breathless(Board.WHITE)) == 0
          && (lesson.safe & lesson.zone & ~safe) == 0
          && target != 0) {
        Frame other = RandomFrames.frame(grid, black, white, target, 0, frame.objective());
        if (lesson.moverWins == lesson.defenderMoves
            || (new Fight(other, true).hopes() & ~hopes(frame, lesson)) == 0) {
          return other;
        }
      }
    }
    return null;
  }

  private static long hopes(Frame frame, Lesson lesson) {
    Grid grid = new Grid(frame.region());
    EyeSpace eyeSpace = new EyeSpace(grid);
    long wall = lesson.white & lesson.safe;
    return eyeSpace.after(eyeSpace.untouched(), wall, wall) | grid.anchored(Board.BLACK) & ~wall;
  }
}
