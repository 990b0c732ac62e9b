package org.nakade.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nakade.go.Diagram;
import org.nakade.go.Position;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.setup.Group;

class RacesTest {
  /** Three stones of each side lean on each other, and White's second row takes a liberty. */
  @ParameterizedTest
  @CsvSource({".O.XO.X.., UNSETTLED, UNSETTLED", ".OOXO.X.., DEAD, ALIVE"})
  void unknownGroupsThatLeanOnEachOtherGetTheResultOfTheirRace(
      String row, Status black, Status white) {
    Position position =
        Diagram.parse(".........\n".repeat(5) + ".OOOXXX..\n" + row + "\n.O.XO.X..\n.O.XO.X..");
    List<SurveyedGroup> unknown =
        Diagram.points(position, "D2 E2").stream()
            .map(
                stone ->
                    new Group(position.at(stone), position.chain(stone), position.chain(stone)))
            .map(group -> SurveyedGroup.unread(group, Status.UNKNOWN, "Too large."))
            .toList();
    List<SurveyedGroup> fates =
        new Races(position, new Solver(SearchSettings.of(Algorithm.DFPN)), unknown)
            .settled(Budget.ofNodes(200_000));
    assertThat(fates).extracting(SurveyedGroup::status).containsExactly(black, white);
    assertThat(fates.get(0).proofs()).allMatch(proof -> proof.stake().kind() == StakeKind.RACE);
  }
}
