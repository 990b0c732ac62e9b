package org.nakade.tsumego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nakade.go.Colour.BLACK;
import static org.nakade.go.Colour.WHITE;
import static org.nakade.tsumego.SolverTest.proved;
import static org.nakade.tsumego.SolverTest.solve;
import static org.nakade.tsumego.SolverTest.summary;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.nakade.go.Diagram;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.Solution.Proved;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.Request;

/** Model-labelled positions in which an answer could be true in the model and yet mislead. */
class RealBoardTest {
  private static final Position TAIL_TO_GIVE_UP = corner(".O..XOOX/OO.O.OOX/XXXXXXXX");

  @Test
  void aKoThatTakesThreeThreatsIsNoCleanKill() throws BadRequestException {
    Proved proved =
        proved(solve(corner("O.O.XOO./XO..X.OX/.OO.OOOX/XXXXXXXX"), BLACK, Request.PLAIN));

    assertThat(proved.outcome()).isEqualTo(Fate.KO);
    assertThat(proved.ko().behind()).isEqualTo(WHITE);
    assertThat(proved.ko().threats()).isEqualTo(3);
  }

  @Test
  void theAnswerSaysWhichStonesAreGivenUp() throws BadRequestException {
    Solution solution = solve(TAIL_TO_GIVE_UP, WHITE, Request.PLAIN);

    assertThat(summary(solution)).isEqualTo("W ALIVE DEAD [C18]");
    assertThat(proved(solution).details().kept())
        .containsExactlyInAnyOrderElementsOf(Diagram.points(TAIL_TO_GIVE_UP, "B19 A18 B18 D18"));
    assertThat(proved(solution).details().givenUp())
        .containsExactlyInAnyOrderElementsOf(Diagram.points(TAIL_TO_GIVE_UP, "F19 G19 F18 G18"));
  }

  @Test
  void ofTwoWaysToLiveTheOneThatKeepsEveryStoneComesFirst() throws BadRequestException {
    Position position = corner(".X.X..X/.OXOXOX/OOOO.OX/XXXXXXX");

    Proved proved =
        proved(solve(position, WHITE, new Request(null, Set.of(), Set.of(), List.of(), true)));

    assertThat(proved.moves()).containsAll(Diagram.points(position, "C19 E17"));
    assertThat(proved.moves()).startsWith(Diagram.points(position, "E17").get(0));
    assertThat(proved.details().kept()).hasSameSizeAs(position.stones(WHITE));
  }

  @Test
  void movesAndRegionsKeepTheStonesAtStake() throws BadRequestException {
    Solution posed = solve(TAIL_TO_GIVE_UP, WHITE, Request.PLAIN);
    Request after =
        new Request(null, Set.of(), Set.of(), Diagram.points(TAIL_TO_GIVE_UP, "E18"), false);
    Request within =
        new Request(
            null,
            Set.of(),
            Set.copyOf(Diagram.points(TAIL_TO_GIVE_UP, "A19 C19 D19 C18 E18")),
            List.of(),
            false);

    for (Request request : List.of(after, within)) {
      Solution asked = solve(TAIL_TO_GIVE_UP, WHITE, request);
      assertThat(asked.stake().defender()).isEqualTo(WHITE);
      assertThat(asked.stake().target()).containsAll(posed.stake().target());
    }
  }

  @Test
  void theAnswerSaysHowFarItWasChecked() throws BadRequestException {
    Position three = corner("...OX/OOOOX/XXXXX");

    assertThat(proved(solve(three, WHITE, Request.PLAIN)).details().confirmedIn())
        .isEqualTo("tight");
    assertThat(proved(solve(three, BLACK, Request.PLAIN)).details().confirmedIn())
        .isEqualTo("wide");
    assertThat(
            proved(solve(corner("..OX/OOOX/XXXX"), WHITE, Request.PLAIN)).details().confirmedIn())
        .isEqualTo("widest");
  }

  @Test
  void aGroupThatCanCutItsWallIsNotCalledDead() throws BadRequestException {
    Position position = corner("....O./XXXXOX/OOOO../X.....");

    Proved proved = proved(solve(position, BLACK, Request.PLAIN));

    assertThat(proved.outcome()).isEqualTo(Fate.ALIVE);
    // The other two make room for an eye first, and cut if White then kills.
    assertThat(proved.moves()).hasSize(1).isSubsetOf(Diagram.points(position, "E17 D19 B19"));
  }

  @Test
  void aCutWithNoStoneToHelpItSavesNothing() throws BadRequestException {
    Proved proved = proved(solve(corner("....O/.XXXO/.OOO."), BLACK, Request.PLAIN));

    assertThat(proved.outcome()).isEqualTo(Fate.DEAD);
    assertThat(proved.details().confirmedIn()).isEqualTo("widest");
  }

  @Test
  void aRaceThatIsWonCleanlyIsNoKoForTheLosersLastStone() throws BadRequestException {
    Position position =
        corner("O..XOOX.X..../.X.OOOO.O.X.O/XXXOOXXXX...O/OOOXX.......O/..O.X........");

    Solution solution = solve(position, BLACK, Request.PLAIN);

    assertThat(solution.stake().defender()).isEqualTo(BLACK);
    assertThat(summary(solution)).matches("B ALIVE DEAD \\[(H18|C19|C18)]");
  }

  @Test
  void savingATailWinsNoRace() throws BadRequestException {
    Position position = corner("..XXO..OOO./.O.OXOX.X.X/.OXXXOOOXXX/.OOOOXXXXX.");

    Solution solution = solve(position, BLACK, Request.PLAIN);

    assertThat(solution.stake().defender()).isEqualTo(WHITE);
    assertThat(proved(solution).outcome()).isEqualTo(Fate.KO);
  }

  private static Position corner(String rows) {
    return Diagram.corner(rows.replace('/', '\n'));
  }
}
