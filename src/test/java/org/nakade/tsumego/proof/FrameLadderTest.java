package org.nakade.tsumego.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nakade.go.Colour.BLACK;
import static org.nakade.go.Colour.WHITE;
import static org.nakade.tsumego.region.Margin.NORMAL;
import static org.nakade.tsumego.region.Margin.TIGHT;
import static org.nakade.tsumego.region.Margin.WIDE;
import static org.nakade.tsumego.region.Margin.WIDEST;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nakade.go.Colour;
import org.nakade.go.Diagram;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;

class FrameLadderTest {
  private static final String WALLED_IN = "...OX/OOOOX/XXXXX";

  /** White has one eye, and makes the other along the open side, where the tight frame ends. */
  private static final String OPEN_SIDE = "OO.O../OOOOO./XXXXXX";

  private static final String ONLY_A_KO_WHEN_TIGHT = "OXOOOO../..X.OOO./O.OOOOOX/XXXXXXXX";

  private final List<String> heard = new ArrayList<>();

  @Test
  void lifeInTheTightFrameIsFinal() throws BadRequestException {
    LadderResult ladder = climb(WALLED_IN, WHITE, WIDEST, any(Scrutiny.MODEST));

    assertThat(heard).containsExactly("TIGHT ALIVE");
    assertThat(ladder.outcome()).isEqualTo(Fate.ALIVE);
    assertThat(ladder.confirmedIn()).containsExactly(TIGHT);
  }

  @Test
  void deathInTheTightFrameGivesWayToLifeInWiderOnes() throws BadRequestException {
    LadderResult ladder = climb(OPEN_SIDE, WHITE, WIDEST, any(Scrutiny.MODEST));

    assertThat(heard).containsExactly("NORMAL ALIVE", "WIDE ALIVE");
    assertThat(ladder.outcome()).isEqualTo(Fate.ALIVE);
    assertThat(ladder.confirmedIn()).containsExactly(NORMAL, WIDE);
    assertThat(ladder.isDisputed()).isFalse();
  }

  @Test
  void framesThatDisagreeStayDisputedWithoutAWideOne() throws BadRequestException {
    LadderResult ladder = climb(ONLY_A_KO_WHEN_TIGHT, WHITE, NORMAL, any(Scrutiny.MODEST));

    assertThat(heard).containsExactly("NORMAL ALIVE");
    assertThat(ladder.confirmedIn()).containsExactly(NORMAL);
    assertThat(ladder.isDisputed()).isTrue();
  }

  @Test
  void aWideFrameThatMustFinishAndDoesNotLeavesNoOutcome() throws BadRequestException {
    LadderResult ladder =
        climb(
            OPEN_SIDE,
            WHITE,
            WIDEST,
            (result, budget) -> result.margin().isWide() ? null : Scrutiny.WIDE);

    assertThat(ladder.outcome()).isNull();
    assertThat(ladder.result().margin()).isEqualTo(NORMAL);
    assertThat(ladder.reported().margin()).isEqualTo(WIDE);
  }

  @Test
  void theWidestFrameIsHeardOnlyWhereItIsAskedFor() throws BadRequestException {
    assertThat(climb(WALLED_IN, BLACK, WIDEST, any(Scrutiny.NONE)).confirmedIn())
        .containsExactly(NORMAL);
    assertThat(climb(WALLED_IN, BLACK, WIDEST, any(Scrutiny.MODEST)).confirmedIn())
        .containsExactly(NORMAL, WIDE);
    assertThat(climb(WALLED_IN, BLACK, WIDEST, any(Scrutiny.WIDEST)).confirmedIn())
        .containsExactly(NORMAL, WIDE, WIDEST);
  }

  @Test
  void aStoneThatCanRunOutIsNeverDead() throws BadRequestException {
    Position lone = Diagram.corner("......./......./...X.../..XOX../.......".replace('/', '\n'));
    Request request =
        new Request(null, Set.copyOf(Diagram.points(lone, "D16")), Set.of(), List.of(), false);

    LadderResult ladder = climb(Problem.of(lone, WHITE), request, WIDEST, any(Scrutiny.MODEST));

    assertThat(heard).contains("NORMAL DEAD");
    assertThat(ladder.outcome()).isNotEqualTo(Fate.DEAD);
  }

  @Test
  void anUnfinishedFrameCanAlreadyRefuteAMoveOrAnOutcome() throws BadRequestException {
    Problem problem = Problem.of(Diagram.corner(WALLED_IN.replace('/', '\n')), BLACK);
    FrameResult proved = climb(problem, Request.PLAIN, WIDEST, any(Scrutiny.NONE)).result();
    int vital = proved.bounds().move();
    int beside =
        IntStream.of(proved.prover().candidates(Question.AVOIDS_DEATH, false))
            .filter(move -> move != vital)
            .findFirst()
            .orElseThrow();
    proved.prover().works(Question.AVOIDS_DEATH, false, beside, Budget.ofNodes(10_000));
    FrameResult open = proved.withdrawn();
    Budget spent = Budget.ofNodes(0);

    assertThat(open.refutes(proved, spent)).isFalse();
    assertThat(open.refutes(with(proved, Fate.DEAD, Fate.DEAD, beside), spent)).isTrue();
    assertThat(with(proved, Fate.KO, Fate.ALIVE, vital).refutes(proved, spent)).isTrue();
  }

  private static FrameResult with(FrameResult at, Fate worst, Fate best, int move) {
    return new FrameResult(
        at.frames(), at.margin(), at.path(), at.prover(), new OutcomeBounds(worst, best, move));
  }

  private static FrameLadder.Sceptic any(Scrutiny scrutiny) {
    return (result, budget) -> scrutiny;
  }

  private LadderResult climb(String rows, Colour toPlay, Margin top, FrameLadder.Sceptic sceptic)
      throws BadRequestException {
    return climb(
        Problem.of(Diagram.corner(rows.replace('/', '\n')), toPlay), Request.PLAIN, top, sceptic);
  }

  private LadderResult climb(
      Problem problem, Request request, Margin top, FrameLadder.Sceptic sceptic)
      throws BadRequestException {
    OrientedProblem oriented = new OrientedProblem(problem, request);
    return new FrameLadder(
            new FrameBuilder(oriented, new GroupCandidates(oriented).likeliest()),
            new ProverCache(SearchSettings.of(Algorithm.DFPN)),
            top,
            (result, budget) -> {
              heard.add(result.margin() + " " + result.bounds().outcome());
              return sceptic.scrutinyOf(result, budget);
            })
        .climb(null, Budget.ofNodes(100_000));
  }
}
