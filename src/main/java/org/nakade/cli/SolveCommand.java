package org.nakade.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.nakade.report.Answer;
import org.nakade.report.Mode;
import org.nakade.report.PlainText;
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
      "  nakade solve corner.sgf --after C19",
      "  nakade solve drafts/ --out solved/ --report solved.html"
    })
final class SolveCommand extends BatchCommand {
  @Mixin private final SolveOptions options = new SolveOptions();

  private long withoutTree;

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
    return new SolveWorker(settings, search, options, out);
  }

  @Override
  boolean splitsBoards() {
    return options.leavesTheStakeOpen();
  }

  @Override
  Job prepare(Job job, Origin origin) {
    if (out == null || !(job instanceof Job.Ready ready)) {
      return job;
    }
    Answer.Source source = job.source();
    String suffix =
        source.hasNeighbours() ? String.format(Locale.ROOT, "-%04d", source.index()) : "";
    Path file = out.place(origin.argument(), source.file(), suffix);
    return new Job.Ready(source, job.content(), ready.problem(), ready.answers(), file);
  }

  @Override
  Answer conclude(Job job, Answer answer) {
    withoutTree +=
        answer instanceof Answer.Searched searched && !searched.solution().hasMove() ? 1 : 0;
    return answer;
  }

  @Override
  void finish() {
    if (out != null && withoutTree > 0) {
      Main.tell(
          command.commandLine().getErr(),
          "no SGF was written for "
              + PlainText.count(withoutTree, "problem")
              + " without a proved move");
    }
  }
}
