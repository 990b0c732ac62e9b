package org.nakade.gtp;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;

/** A command while it runs: its arguments, taken from left to right, and what it may spend. */
final class Call {
  private final Order order;
  private final Reply reply;
  private final BoardSize size;
  private final Supplier<Budget> budgets;
  private final List<String> words;
  private int taken;
  private @Nullable Budget budget;

  Call(Order order, Reply reply, BoardSize size, Supplier<Budget> budgets) {
    this.order = order;
    this.reply = reply;
    this.size = size;
    this.budgets = budgets;
    words = order.arguments().isEmpty() ? List.of() : List.of(order.arguments().split(" +", -1));
  }

  boolean hasMore() {
    return taken < words.size();
  }

  boolean seesInteger() {
    return hasMore() && words.get(taken).matches("[0-9]+");
  }

  boolean seesColour() {
    return hasMore() && words.get(taken).matches("(?i)b|w|black|white");
  }

  /** Refuses further arguments. Call it before changing anything. */
  void end() throws Refusal {
    if (hasMore()) {
      throw Refusal.syntaxError();
    }
  }

  /** All the arguments as they were written, for a path with blanks. */
  String text() {
    return order.arguments();
  }

  /** The next argument, in lower case. */
  String word() throws Refusal {
    if (!hasMore()) {
      throw Refusal.syntaxError();
    }
    return words.get(taken++).toLowerCase(Locale.ROOT);
  }

  Colour colour() throws Refusal {
    return switch (word()) {
      case "b", "black" -> Colour.BLACK;
      case "w", "white" -> Colour.WHITE;
      default -> throw Refusal.syntaxError();
    };
  }

  /** A point of the board, or a pass. */
  Point move() throws Refusal {
    return move(word());
  }

  Point move(String vertex) throws Refusal {
    return size.parseVertex(vertex)
        .orElseThrow(
            () ->
                vertex.matches("[a-hj-z][0-9]+")
                    ? new Refusal("illegal move")
                    : Refusal.syntaxError());
  }

  /** A point of the board. */
  Point point() throws Refusal {
    return size.parseVertex(word())
        .filter(point -> !point.isPass())
        .orElseThrow(() -> new Refusal("invalid coordinate"));
  }

  /** A point with a stone on it. */
  Point stone(Position position) throws Refusal {
    Point point = point();
    if (position.isEmpty(point)) {
      throw new Refusal("vertex must not be empty");
    }
    return point;
  }

  /** The same, as the last argument. */
  Point lastStone(Position position) throws Refusal {
    Point point = stone(position);
    end();
    return point;
  }

  /** GTP's integers have no sign. One past their range counts as the largest. */
  int integer() throws Refusal {
    if (!seesInteger()) {
      throw Refusal.syntaxError();
    }
    return (int) Double.parseDouble(word());
  }

  double number() throws Refusal {
    String word = word();
    if (!word.matches("[-+]?([0-9]{1,9}(\\.[0-9]*)?|\\.[0-9]+)")) {
      throw Refusal.syntaxError();
    }
    return Double.parseDouble(word);
  }

  /** What this command may spend: {@code --time} and {@code --nodes}, until it is interrupted. */
  Budget budget() {
    if (budget == null) {
      budget = budgets.get();
      order.spend(budget, false);
    }
    return budget;
  }

  /** For analysis: no limit, until it is interrupted or anything else arrives. */
  Budget untilNextCommand() {
    Budget endless = Budget.ofNodes(Budget.ANY_NODES);
    order.spend(endless, true);
    return endless;
  }

  Reply reply() {
    return reply;
  }
}
