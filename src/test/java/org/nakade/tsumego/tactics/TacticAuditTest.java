package org.nakade.tsumego.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.problem.Problem;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.advice.TacticAudit;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;

class TacticAuditTest {
  /** The auditor has its own board and its own count of liberties, and knows no zones. */
  @Property(tries = 60, shrinking = ShrinkingMode.OFF)
  void whatIsProvedPassesAndItsOppositeFails(@ForAll Random random) throws BadRequestException {
    RandomTactics fight = RandomTactics.on(new BoardSize(5, 4), 1, random);
    Colour mover = random.nextBoolean() ? Colour.BLACK : Colour.WHITE;
    OrientedProblem posed = new OrientedProblem(Problem.of(fight.position(), mover), Request.PLAIN);
    Tactic drawn = fight.tactic();
    List<Point> stones = drawn.stones().stream().map(posed::turned).toList();
    TacticPath path =
        TacticPath.of(posed, Tactic.of(drawn.kind(), posed.start(), stones, drawn.needsAll()));
    ProverCache provers = new ProverCache(SearchSettings.of(Algorithm.DFPN));
    Question question = TacticZonesTest.question(random);
    Boolean wins =
        path.enter(provers).ask(question, path.defenderMoves(), Budget.ofNodes(300)).wins();
    if (wins != null) {
      boolean defenderWins = wins == path.defenderMoves();
      Audit.Level level =
          new TacticAudit(path, null, question, defenderWins, provers)
              .run(Budget.ofNodes(3_000))
              .level();
      assertThat(level).as("%s %s %s", fight, question, mover).isNotEqualTo(Audit.Level.FAILED);
      assertThat(
              new TacticAudit(path, null, question, !defenderWins, provers)
                  .run(Budget.ofNodes(3_000))
                  .level())
          .isEqualTo(Audit.Level.FAILED);
      Statistics.collect(level);
    }
    Statistics.coverage(level -> level.check(Audit.Level.COMPLETE).count(count -> count > 20));
  }
}
