package org.nakade.tsumego.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;
import org.nakade.go.Point;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.tactics.Tactic;

class TacticPollTest {
  /** The white stone in the corner cannot get away, but the one in the centre can. */
  private static final String TWO_ATARIS =
      "(;SZ[9]PL[B]AW[aa][ff][gh][hg]AB[ba][bb][ac][ef][fe][gf])";

  @Test
  void anUrgentTacticOutvotesALikelierOneThatIsSettled(@TempDir Path folder)
      throws IOException, BadRequestException {
    Path file = Files.writeString(folder.resolve("a.sgf"), TWO_ATARIS);
    OrientedProblem posed = new OrientedProblem(Samples.problemIn(file.toString()), Request.PLAIN);
    TacticPath settled = capture(posed, new Point(0, 0));
    TacticPath urgent = capture(posed, new Point(5, 5));
    ProverCache provers =
        new ProverCache(SearchSettings.of(Algorithm.DFPN), Network::builtIn, Network::forTactics);

    TacticPoll poll =
        TacticPoll.among(List.of(settled, urgent), "", provers, Budget.ofNodes(5_000))
            .orElseThrow();

    assertThat(poll.tactic()).isSameAs(urgent);
    assertThat(poll.guess().guess()).isEqualTo(new Point(5, 6));
  }

  private static TacticPath capture(OrientedProblem posed, Point stone) {
    return TacticPath.of(posed, Tactic.capture(posed.start(), posed.turned(stone)));
  }
}
