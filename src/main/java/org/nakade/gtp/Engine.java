package org.nakade.gtp;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.nakade.gtp.commands.AnalysisCommands;
import org.nakade.gtp.commands.BoardCommands;
import org.nakade.gtp.commands.FileCommands;
import org.nakade.gtp.commands.GoguiCommands;
import org.nakade.gtp.commands.OwlCommands;
import org.nakade.gtp.commands.PlayCommands;
import org.nakade.gtp.commands.ScoreCommands;
import org.nakade.gtp.commands.TacticCommands;
import org.nakade.gtp.player.Analyst;
import org.nakade.gtp.player.BoardProblem;
import org.nakade.gtp.player.EngineState;
import org.nakade.gtp.player.GoPlayer;
import org.nakade.gtp.protocol.CommandFailure;
import org.nakade.gtp.protocol.CommandQueue;
import org.nakade.gtp.protocol.CommandTable;
import org.nakade.gtp.protocol.InputLines;
import org.nakade.gtp.protocol.ReceivedCommand;
import org.nakade.gtp.protocol.Reply;
import org.nakade.gtp.protocol.RunningCommand;
import org.nakade.gtp.protocol.Transcript;
import org.nakade.survey.Surveyor;

/** A GTP 2 engine. It answers commands one after another, in the order of their arrival. */
public final class Engine {
  public static final String NAME = "nakade";

  /** The version of Leela Zero whose analysis commands the engine has. */
  private static final String LEELA_ZERO = "0.17.0";

  private static final Pattern FITS_LIZZIE = Pattern.compile("\\d+\\.(1[5-9]|[2-9]\\d)(\\..*)?");

  private final EngineSettings settings;
  private final EngineState state;
  private final CommandTable commands = new CommandTable();
  private boolean quitting;

  public Engine(EngineSettings settings) {
    this(settings, NAME);
  }

  /** Some clients choose what they ask for by the engine's name. */
  public Engine(EngineSettings settings, String name) {
    this.settings = settings;
    this.state = new EngineState(settings.search());
    commands.addQuery("protocol_version", () -> 2);
    commands.addQuery("name", () -> name);
    commands.addQuery("version", this::version);
    commands.add("known_command", this::knownCommand);
    commands.addQuery("list_commands", () -> String.join("\n", commands.names()));
    commands.addAction("quit", call -> quitting = true);
    new BoardCommands(state).addTo(commands);
    new FileCommands(state).addTo(commands);
    BoardProblem boardProblem = new BoardProblem(state);
    Surveyor surveyor = new Surveyor(state.searchSettings());
    GoPlayer player = new GoPlayer(state, boardProblem, surveyor);
    Analyst analyst = new Analyst(state, player, surveyor);
    new PlayCommands(state, player, analyst).addTo(commands);
    new AnalysisCommands(state, analyst).addTo(commands);
    new ScoreCommands(state, surveyor).addTo(commands);
    new OwlCommands(state, boardProblem.solver(), surveyor).addTo(commands);
    new TacticCommands(state, boardProblem.solver()).addTo(commands);
    new GoguiCommands(state, boardProblem, surveyor).addTo(commands);
  }

  /**
   * Serves until {@code quit} or the end of the input.
   *
   * @param log where the dialogue is recorded
   * @throws UncheckedIOException if the output is closed
   */
  public void run(InputStream in, PrintWriter out, PrintWriter log) throws InterruptedException {
    Transcript transcript = new Transcript(log);
    try (CommandQueue queue = CommandQueue.reading(in, transcript)) {
      while (!quitting) {
        Optional<ReceivedCommand> received = queue.take();
        if (received.isEmpty()) {
          return;
        }
        answer(received.get(), new Reply(received.get().id(), out, transcript));
      }
    }
  }

  private void answer(ReceivedCommand received, Reply reply) {
    try {
      reply.succeed(
          handlerOf(received)
              .run(new RunningCommand(received, reply, state.size(), settings.budgets())));
    } catch (CommandFailure failure) {
      reply.fail(String.valueOf(failure.getMessage()));
    } catch (UncheckedIOException closed) {
      throw closed;
    } catch (RuntimeException | VirtualMachineError failure) {
      reply.fail(settings.wording().apply(failure));
    } finally {
      received.interrupt();
    }
  }

  private CommandTable.Handler handlerOf(ReceivedCommand received) throws CommandFailure {
    if (received.isTooLong()) {
      throw new CommandFailure("the line is longer than " + InputLines.MAX_KIB + " KiB");
    }
    CommandTable.Handler handler = commands.named(received.name());
    if (handler == null) {
      throw new CommandFailure("unknown command");
    }
    return handler;
  }

  private String knownCommand(RunningCommand call) {
    return Boolean.toString(commands.names().contains(call.text()));
  }

  /**
   * Lizzie takes the first word for Leela Zero's version, and warns if its second number is low.
   */
  private String version() {
    String own = settings.version();
    return FITS_LIZZIE.matcher(own).matches() ? own : LEELA_ZERO + " (release " + own + ")";
  }
}
