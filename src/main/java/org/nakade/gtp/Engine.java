package org.nakade.gtp;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.nakade.survey.Surveyor;

/** A GTP 2 engine. It answers commands one after another, in the order of their arrival. */
public final class Engine {
  private final EngineSettings settings;
  private final Session session;
  private final Commands commands = new Commands();
  private boolean quitting;

  public Engine(EngineSettings settings) {
    this.settings = settings;
    this.session = new Session(settings.search());
    commands.addQuery("protocol_version", () -> 2);
    commands.addQuery("name", () -> "nakade");
    commands.addQuery("version", settings::version);
    commands.add("known_command", this::knownCommand);
    commands.addQuery("list_commands", () -> String.join("\n", commands.names()));
    commands.addAction("quit", call -> quitting = true);
    new BoardCommands(session).addTo(commands);
    new FileCommands(session).addTo(commands);
    Focus focus = new Focus(session);
    Surveyor surveyor = new Surveyor(session.searchSettings());
    Player player = new Player(session, focus, surveyor);
    new PlayCommands(session, player).addTo(commands);
    new AnalysisCommands(session, player).addTo(commands);
    new ScoreCommands(session, surveyor).addTo(commands);
    new OwlCommands(session, focus.solver(), surveyor).addTo(commands);
    new GoguiCommands(session, focus, surveyor).addTo(commands);
  }

  /**
   * Serves until {@code quit} or the end of the input.
   *
   * @param log where the dialogue is recorded
   * @throws UncheckedIOException if the output is closed
   */
  public void run(InputStream in, PrintWriter out, PrintWriter log) throws InterruptedException {
    Transcript transcript = new Transcript(log);
    try (Inbox inbox = Inbox.reading(in, transcript)) {
      while (!quitting) {
        Optional<Order> order = inbox.take();
        if (order.isEmpty()) {
          return;
        }
        answer(order.get(), new Reply(order.get().id(), out, transcript));
      }
    }
  }

  private void answer(Order order, Reply reply) {
    try {
      reply.succeed(
          handlerOf(order).run(new Call(order, reply, session.size(), settings.budgets())));
    } catch (Refusal refusal) {
      reply.fail(String.valueOf(refusal.getMessage()));
    } catch (UncheckedIOException closed) {
      throw closed;
    } catch (RuntimeException | VirtualMachineError failure) {
      reply.fail(settings.wording().apply(failure));
    } finally {
      order.interrupt();
    }
  }

  private Commands.Handler handlerOf(Order order) throws Refusal {
    if (order.isTooLong()) {
      throw new Refusal("the line is longer than " + Lines.MAX_KIB + " KiB");
    }
    Commands.Handler handler = commands.named(order.name());
    if (handler == null) {
      throw new Refusal("unknown command");
    }
    return handler;
  }

  private String knownCommand(Call call) {
    return Boolean.toString(commands.names().contains(call.text()));
  }
}
