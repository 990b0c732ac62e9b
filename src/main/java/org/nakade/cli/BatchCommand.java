package org.nakade.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nakade.batch.InputFinder;
import org.nakade.batch.OrderedPool;
import org.nakade.report.Answer;
import org.nakade.report.DetailedReport;
import org.nakade.report.JsonReport;
import org.nakade.report.ListReport;
import org.nakade.report.Mode;
import org.nakade.report.Progress;
import org.nakade.report.Report;
import org.nakade.search.Algorithm;
import org.nakade.search.SearchSettings;
import org.nakade.verify.Verification;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that answers every problem in its paths. */
abstract class BatchCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec command;

  @Mixin private final RunOptions inputs = new RunOptions();
  @Mixin final SearchOptions search = new SearchOptions();

  /** Held back until it is known whether another follows: a lone problem is treated differently. */
  private @Nullable Job first;

  private @Nullable Run run;

  abstract Mode mode();

  abstract ProblemOptions options();

  /** Makes what one thread answers its jobs with. */
  abstract Function<Job, Answer> newWorker(SearchSettings settings);

  @Override
  public Integer call() {
    InputFinder finder =
        new InputFinder(Job.SGF, input -> Job.forEachIn(input, options().charset(), this::accept));
    try {
      inputs.paths().forEach(path -> finder.find(path, System.in));
      return started(true).finish();
    } finally {
      if (run != null) {
        run.pool.close();
      }
    }
  }

  private void accept(Job job) {
    if (first == null) {
      first = job;
    } else {
      started(false).submit(job);
    }
  }

  private Run started(boolean alone) {
    if (run == null) {
      run = new Run(alone);
      run.submit(Objects.requireNonNull(first, "every path gives a job"));
    }
    return run;
  }

  /** The threads that solve, and the report that they feed. */
  private final class Run {
    private final PrintWriter out = command.commandLine().getOut();
    private final Report report;
    private final OrderedPool<Job, Answer> pool;
    private long jobs;
    private int status = ExitStatus.DONE;

    Run(boolean alone) {
      SearchSettings settings =
          alone ? search.settingsAlone(Algorithm.DFPN) : search.settingsInBatch(Algorithm.DFPN);
      report = newReport(alone);
      pool =
          new OrderedPool<>(
              alone ? 1 : search.threads(),
              () -> newWorker(settings),
              (job, failure) -> new Answer.Failed(job.source(), Main.describe(failure)),
              this::deliver);
    }

    void submit(Job job) {
      report.expect(++jobs);
      pool.submit(job);
    }

    int finish() {
      pool.finish();
      report.finish();
      return status;
    }

    private void deliver(Answer answer) {
      if (answer instanceof Answer.Failed) {
        status = ExitStatus.FAILED;
      } else if (answer instanceof Answer.Checked checked
          && checked.verification().verdict() == Verification.Verdict.FAULTY) {
        status = Math.max(status, ExitStatus.FAULTY);
      }
      report.add(answer);
      if (out.checkError()) {
        throw new UncheckedIOException(new IOException("standard output is closed or full"));
      }
    }

    private Report newReport(boolean alone) {
      PrintWriter err = command.commandLine().getErr();
      if (alone) {
        return search.json() ? new JsonReport(out, mode()) : new DetailedReport(out, err);
      }
      Report lines = search.json() ? new JsonReport(out, mode()) : new ListReport(out, err);
      // The launcher sets the property; Java can only tell that input and output are a terminal.
      return Boolean.getBoolean("nakade.stderr.terminal") ? new Progress(lines, err) : lines;
    }
  }
}
