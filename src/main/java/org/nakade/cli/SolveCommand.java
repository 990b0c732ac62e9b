package org.nakade.cli;

import org.nakade.report.Mode;
import org.nakade.search.SearchSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code nakade solve}. */
@Command(
    name = "solve",
    description = "Prove who lives in every problem of SGF files, folders and zip archives.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  nakade solve problems/",
      "  nakade solve book.zip --time 60 --json > results.jsonl",
      "  nakade solve corner.sgf --after C19"
    })
final class SolveCommand extends BatchCommand {
  @Mixin private final SolveOptions options = new SolveOptions();

  @Override
  Mode mode() {
    return Mode.SOLVE;
  }

  @Override
  ProblemOptions options() {
    return options;
  }

  @Override
  SolveWorker newWorker(SearchSettings settings) {
    return new SolveWorker(settings, search, options);
  }
}
