package org.nakade.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nakade.Samples;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;

class GuessTest {
  private static final Path HARD = Path.of("bench/problems/hard-2-kill.sgf");

  @Test
  void anUnprovedAnswerHasAMoveWithItsLineAndConfidence() throws IOException, BadRequestException {
    Solution solution = Solving.of(HARD, Request.PLAIN, 600).solution();

    Solution.Unknown unknown = (Solution.Unknown) solution.verdict();
    assertThat(unknown.outlook().line()).startsWith(unknown.guess());
    assertThat(unknown.outlook().confidence()).isStrictlyBetween(0.0, 1.0);
    assertThat(solution.nodes()).isLessThan(700);
    assertThat(solution.hasMove()).isFalse();
  }

  @Test
  void whereNoGroupIsShutInTheGuessIsForAnUnreadTactic(@TempDir Path folder)
      throws IOException, BadRequestException {
    Path brokenLadder =
        Files.writeString(folder.resolve("ladder.sgf"), "(;SZ[19]PL[B]AB[cp][dq][eq]AW[dp][pd])");

    Solution unread = Solving.of(brokenLadder, Request.PLAIN, 150).solution();

    assertThat(((Solution.Unknown) unread.verdict()).guess()).isNotNull();
    assertThat(unread.stake().kind()).isEqualTo(StakeKind.CAPTURE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"06-kill-the-gap-on-the-second-line", "08-live-room-on-the-side"})
  void lookingAheadFindsAMoveThatWorksAndSeesThatPassingFails(String name)
      throws BadRequestException {
    Problem problem = Samples.problemIn("problems/" + name + ".sgf");
    Solver solver = new Solver(SearchSettings.of(Algorithm.DFPN));
    FightPosition fight =
        solver.stakes(problem, Request.PLAIN).fights().get(0).reframed(Margin.NORMAL);
    Role role = Role.at(fight);
    Question question = OutcomeBounds.toReach(role.best(), role.defends());

    Point move = fight.guess(question, Budget.ofNodes(30_000));

    assertThat(fight.after(move).guess(question, Budget.ofNodes(30_000))).isNull();
    assertThat(fight.after(Point.PASS).guess(question, Budget.ofNodes(30_000))).isNotNull();
    assertThat(fight.after(move).wins(role.colour(), question, Budget.ofNodes(100_000))).isTrue();
  }
}
