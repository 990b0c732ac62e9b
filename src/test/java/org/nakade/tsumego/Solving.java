package org.nakade.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.Problem;
import org.nakade.problem.ProblemReader;
import org.nakade.problem.Reading.Posed;
import org.nakade.search.Algorithm;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;

/** A file's problem, solved under a node limit, in the words that labels use. */
record Solving(Solution solution) {
  static Solving of(Path file, Request request, long nodes)
      throws IOException, BadRequestException {
    Problem problem = ((Posed) ProblemReader.read(Files.readAllBytes(file)).get(0)).problem();
    Solver solver = new Solver(SearchSettings.of(Algorithm.DFPN));
    return new Solving(solver.solve(problem, request, Budget.ofNodes(nodes)));
  }

  String outcome() {
    return word(proof().outcome());
  }

  String ifPass() {
    return word(proof().ifPass());
  }

  List<String> moves() {
    return proof().moves().stream().map(solution.position().size()::vertex).toList();
  }

  Solution.Proved proof() {
    assertThat(solution.verdict()).isInstanceOf(Solution.Proved.class);
    return (Solution.Proved) solution.verdict();
  }

  private static String word(@Nullable Outcome outcome) {
    return outcome == null ? "unknown" : outcome.name().toLowerCase(Locale.ROOT);
  }
}
