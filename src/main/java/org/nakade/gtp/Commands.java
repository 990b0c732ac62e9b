package org.nakade.gtp;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commands that the engine knows, by name. */
final class Commands {
  /** What a command does. It reads all its arguments before it changes anything. */
  @FunctionalInterface
  interface Handler {
    /** Returns the text of the reply, in which lines end with {@code \n}. */
    String run(Call call) throws Refusal;
  }

  /** A command whose reply has no text. */
  @FunctionalInterface
  interface Action {
    void run(Call call) throws Refusal;
  }

  /** A command without arguments. */
  @FunctionalInterface
  interface Query {
    Object answer() throws Refusal;
  }

  private final Map<String, Handler> handlers = new LinkedHashMap<>();

  void add(String name, Handler handler) {
    if (handlers.putIfAbsent(name, handler) != null) {
      throw new IllegalArgumentException("two commands are called " + name);
    }
  }

  void addAction(String name, Action action) {
    add(
        name,
        call -> {
          action.run(call);
          return "";
        });
  }

  void addQuery(String name, Query query) {
    add(
        name,
        call -> {
          call.end();
          return query.answer().toString();
        });
  }

  @Nullable Handler named(String name) {
    return handlers.get(name);
  }

  Set<String> names() {
    return handlers.keySet();
  }
}
