package org.nakade.tsumego.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.nakade.Samples;
import org.nakade.go.Point;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.proof.FrameLadder;
import org.nakade.tsumego.proof.LadderResult;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;

class ShortlistTest {
  private static final Point VITAL_POINT = new Point(0, 9);
  private static final Point CONNECTION = new Point(1, 8);

  private static Shortlist shortlist;

  @BeforeAll
  static void guessWithoutAProof() throws BadRequestException {
    OrientedProblem posed =
        new OrientedProblem(
            Samples.problemIn("problems/08-live-room-on-the-side.sgf"), Request.PLAIN);
    FrameBuilder frames = new FrameBuilder(posed, new GroupCandidates(posed).likeliest());
    ProverCache provers =
        new ProverCache(SearchSettings.of(Algorithm.DFPN), Network::builtIn, Network::forTactics);
    LadderResult ladder =
        new FrameLadder(frames, provers, Margin.WIDE, (result, part) -> Scrutiny.MODEST)
            .climb(null, Budget.ofNodes(1));
    shortlist = Guesser.shortlist(ladder.framesToGuessIn(provers), Budget.ofNodes(10_000));
  }

  @Test
  void theVitalPointHasMostOfTheChance() {
    assertThat(shortlist.likeliest(Sign::weight).getKey()).isEqualTo(VITAL_POINT);
    assertThat(shortlist.likeliest(Sign::weight).getValue()).isBetween(0.5, 1.0);
  }

  @Test
  void theChancesAreSharedAmongTheMovesOnTheBoard() {
    assertThat(shortlist.moves()).contains(VITAL_POINT, CONNECTION).doesNotContain(Point.PASS);
    assertThat(shortlist.chances(sign -> 0).values())
        .allSatisfy(
            chance -> assertThat(chance * shortlist.moves().size()).isCloseTo(1, within(1e-9)));
  }

  @Test
  void theMoveThatLivesIsSeenToWork() {
    assertThat(
            Collections.max(
                shortlist.moves(),
                Comparator.comparingDouble(move -> shortlist.strength(Sign.WORKS, move))))
        .isEqualTo(VITAL_POINT);
  }

  @Test
  void shapeIsReadAtTheUsersPointThoughTheBoardWasTurned() {
    assertThat(shortlist.strength(Sign.SOLID, CONNECTION)).isEqualTo(1);
    assertThat(shortlist.strength(Sign.SOLID, VITAL_POINT)).isZero();
    // The seven black stones have their middle at (9/7, 66/7).
    assertThat(shortlist.strength(Sign.OFF_CENTRE, VITAL_POINT))
        .isCloseTo(Math.hypot(9, 3) / 7, within(1e-9));
  }
}
