package org.nakade.gtp;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Reads commands ahead on a thread of its own, so that a client can stop a search. */
final class Inbox implements AutoCloseable {
  private static final int READ_AHEAD = 32;

  private final BlockingQueue<Optional<Order>> orders = new ArrayBlockingQueue<>(READ_AHEAD);
  private final Lines lines;
  private final Transcript transcript;
  private final Thread reader = new Thread(this::readAll, "gtp input");
  private @Nullable Order latest;

  private Inbox(InputStream in, Transcript transcript) {
    this.lines = new Lines(in);
    this.transcript = transcript;
  }

  static Inbox reading(InputStream in, Transcript transcript) {
    Inbox inbox = new Inbox(in, transcript);
    inbox.reader.setDaemon(true);
    inbox.reader.start();
    return inbox;
  }

  /** Waits for the next command. There is none after the end of the input. */
  Optional<Order> take() throws InterruptedException {
    return orders.take();
  }

  @Override
  public void close() {
    reader.interrupt();
  }

  private void readAll() {
    try {
      for (Lines.Line line = nextLine(); line != null; line = nextLine()) {
        transcript.received(line.text());
        Order order = Order.in(line);
        if (order != null) {
          deliver(order);
        } else if (latest != null && line.text().strip().equals("# interrupt")) {
          latest.interrupt();
        }
      }
      deliver(null);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** An input that breaks has ended. */
  private Lines.@Nullable Line nextLine() {
    try {
      return lines.next();
    } catch (IOException broken) {
      return null;
    }
  }

  private void deliver(@Nullable Order order) throws InterruptedException {
    if (latest != null) {
      latest.follow();
    }
    latest = order;
    orders.put(Optional.ofNullable(order));
  }
}
