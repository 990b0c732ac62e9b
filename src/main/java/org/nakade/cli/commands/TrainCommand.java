package org.nakade.cli.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.nakade.batch.OutputFile;
import org.nakade.cli.options.Converters;
import org.nakade.cli.options.PathOptions;
import org.nakade.cli.options.WeightsOption;
import org.nakade.cli.running.Complaints;
import org.nakade.cli.running.ExitStatus;
import org.nakade.cli.running.Job;
import org.nakade.cli.running.SgfInputs;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.report.PlainText;
import org.nakade.training.AnswerLines;
import org.nakade.training.Trainer;
import org.nakade.tsumego.network.Network;
import org.nakade.tsumego.network.Processor;
import org.nakade.tsumego.network.TowerNetwork;
import org.nakade.tsumego.network.WeightsFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code nakade train}. */
@Command(
    name = "train",
    description = "Learn a move order from the solver's own proofs of these problems.",
    footerHeading = "%nExample:%n",
    footer = "  nakade train problems/ --out weights.bin --rounds 3")
public final class TrainCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec command;

  @Mixin private final PathOptions inputs = new PathOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where the weights go, after each round.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Weights to go on from (default: start afresh).")
  private @Nullable Path from;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same inputs, flags and seed give the same weights (default: 1).")
  private long seed = 1;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      converter = Converters.SmallCount.class,
      description = "Rounds of solving and learning (default: 10).")
  private int rounds = 10;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Positions to search in each round (default: 5000000).")
  private long nodes = 5_000_000;

  @Option(
      names = "--taper",
      paramLabel = "N",
      converter = Converters.SmallCount.class,
      description = "Learn in ever smaller steps during the last N rounds.")
  private int taperedRounds;

  @Option(
      names = "--towers",
      paramLabel = "QUICK,DEEP",
      converter = Converters.TowerSizes.class,
      description = "Channels and layers, such as 16x2,64x4 (default: as in the weights).")
  private Converters.@Nullable Sizes sizes;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Keep the run's state here, and go on from it if it was stopped.")
  private @Nullable Path keep;

  @Option(
      names = "--tune",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "At the end, tune the search's constants on this many positions.")
  private long tuningNodes;

  @Option(
      names = "--tactics",
      description = "Learn captures, links and races instead of life and death.")
  private boolean tactics;

  private final List<Problem> problems = new ArrayList<>();
  private boolean anyRefused;

  @Override
  public Integer call() {
    try {
      OutputFile target = new OutputFile(out, "weights");
      target.checkWritable();
      Trainer.Plan plan = plan();
      PrintWriter err = command.commandLine().getErr();
      for (String path : inputs.paths()) {
        SgfInputs.find(path, err, input -> Job.forEachIn(input, null, false, false, this::accept));
      }
      Trainer trainer = new Trainer(problems, plan);
      if (!trainer.hasMaterial()) {
        return fail(
            "nothing to train on: no input holds "
                + (tactics ? "a weak chain" : "a life-and-death problem"));
      }
      if (keep != null) {
        trainer.keepIn(keep);
      }
      train(trainer, target);
      return anyRefused ? ExitStatus.FAILED : ExitStatus.DONE;
    } catch (IOException failure) {
      return fail(String.valueOf(failure.getMessage()));
    } catch (OutOfMemoryError tooMuch) {
      return fail("Java ran out of memory; ask for smaller rounds with --nodes");
    }
  }

  private Trainer.Plan plan() throws IOException {
    Network shipped = tactics ? Network.forTactics() : Network.builtIn();
    Network guide = from == null ? shipped : WeightsOption.read(from);
    if (tactics && !(guide instanceof TowerNetwork)) {
      throw new IOException(from + ": weights without a header are only for life and death");
    }
    TowerNetwork model = (TowerNetwork) (guide instanceof TowerNetwork ? guide : shipped);
    return new Trainer.Plan(
        guide,
        from != null && guide instanceof TowerNetwork towers ? towers : null,
        sizes == null ? model.quick().size() : sizes.quick(),
        sizes == null ? model.deep().size() : sizes.deep(),
        seed,
        tactics);
  }

  private void accept(Job job) {
    if (job instanceof Job.Ready ready) {
      problems.add(ready.problem());
      AnswerLines.positionIn(ready.problem(), ready.answers()).ifPresent(problems::add);
    } else if (job instanceof Job.Refused refused) {
      anyRefused = true;
      command
          .commandLine()
          .getErr()
          .println(new Answer.Failed(job.source(), refused.message()).text());
    }
  }

  private void train(Trainer trainer, OutputFile target) throws IOException {
    PrintWriter lines = command.commandLine().getOut();
    if (trainer.rounds() > 0) {
      target.write(WeightsFile.write(trainer.network()));
    }
    Processor.warmUpNow();
    while (trainer.rounds() < rounds) {
      long start = System.nanoTime();
      float pace = Math.min(1, (rounds - trainer.rounds()) / (taperedRounds + 1f));
      Trainer.Round round = trainer.train(nodes, pace);
      target.write(WeightsFile.write(trainer.network()));
      lines.println(
          String.format(
              Locale.ROOT,
              "Round %d of %d: learned from %s in %s, cross-entropy %.3f (deep %.3f).",
              trainer.rounds(),
              rounds,
              PlainText.count(round.examples(), "position"),
              PlainText.duration((System.nanoTime() - start) / 1e6),
              round.surprise(),
              round.deepSurprise()));
    }
    if (tuningNodes > 0) {
      target.write(WeightsFile.write(trainer.tuned(tuningNodes)));
      lines.println("Tuned the search's constants.");
    }
  }

  private int fail(String message) {
    Complaints.tell(command.commandLine().getErr(), message);
    return ExitStatus.FAILED;
  }
}
