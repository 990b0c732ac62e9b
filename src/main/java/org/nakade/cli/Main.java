package org.nakade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.nakade.report.PlainText;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code nakade} command. */
@Command(
    name = "nakade",
    description = "Proves Go life-and-death problems from unedited SGF files.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    subcommands = {
      SolveCommand.class,
      GtpCommand.class,
      Connect4Command.class,
      GomokuCommand.class,
      TrainCommand.class,
      BenchCommand.class,
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // System.out would hide a closed pipe or a full disk from checkError.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    System.exit(run(out, new PrintWriter(System.err, true, UTF_8), arguments));
  }

  /** Runs a command line and returns its exit status. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      return new CommandLine(new Main())
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setOverwrittenOptionsAllowed(true)
          .setParameterExceptionHandler((wrong, given) -> refuse(wrong, err))
          .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, err))
          .execute(arguments);
    } catch (VirtualMachineError failure) {
      return fail(failure, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** A failure that no check foresaw, in words for the user. */
  static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "Java ran out of memory; ask for less with --memory or --threads";
    }
    if (failure instanceof UncheckedIOException io && io.getCause() != null) {
      return String.valueOf(io.getCause().getMessage());
    }
    StackTraceElement[] trace = failure.getStackTrace();
    String where =
        trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
    return "internal error"
        + where
        + ": "
        + Objects.requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
  }

  private static int refuse(ParameterException wrong, PrintWriter err) {
    CommandLine command = wrong.getCommandLine();
    err.println("nakade: " + PlainText.of(String.valueOf(wrong.getMessage())));
    UnmatchedArgumentException.printSuggestions(wrong, err);
    if (command.getSubcommands().isEmpty()) {
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    } else {
      command.usage(err);
    }
    return ExitStatus.FAILED;
  }

  private static int fail(Throwable failure, PrintWriter err) {
    err.println("nakade: " + PlainText.of(describe(failure)));
    return ExitStatus.FAILED;
  }

  /** The version is in the jar's manifest, where Maven puts it. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"nakade " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
