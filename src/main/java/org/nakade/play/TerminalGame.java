package org.nakade.play;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Runs one match between two seats on a terminal. */
public final class TerminalGame {
  private final Match match;
  private final BoardView view;
  private final List<Seat> seats;
  private final IntSupplier hint;
  private final Supplier<String> commentary;
  private final BufferedReader in;
  private final PrintWriter out;

  /** {@code commentary} is drawn below the board while the game goes on. */
  public TerminalGame(
      Match match,
      BoardView view,
      List<Seat> seats,
      IntSupplier hint,
      Supplier<String> commentary,
      BufferedReader in,
      PrintWriter out) {
    this.match = match;
    this.view = view;
    this.seats = seats;
    this.hint = hint;
    this.commentary = commentary;
    this.in = in;
    this.out = out;
  }

  /** Plays until the game is over, a person quits, or input or output ends. */
  public void run() throws IOException {
    if (seats.stream().anyMatch(Seat::isPerson)) {
      out.println(instructions());
    }
    while (!match.isOver()) {
      out.print("\n" + view.draw() + commentary.get());
      IntSupplier computer = seats.get(match.stones() % 2).computer();
      if (out.checkError() || (computer == null && !takeTurn())) {
        return;
      }
      if (computer != null) {
        int move = computer.getAsInt();
        out.println(title(match.stones() % 2) + " plays " + match.name(move) + ".");
        match.play(move);
      }
    }
    out.print("\n" + view.draw());
    out.println(match.isWon() ? title(1 - match.stones() % 2) + " wins." : "The game is a draw.");
  }

  /** Asks until the board has changed. Returns false if the person leaves instead. */
  private boolean takeTurn() throws IOException {
    int stones = match.stones();
    while (match.stones() == stones) {
      out.print(title(stones % 2) + "> ");
      out.flush();
      String line = in.readLine();
      if (line == null) {
        out.println();
        return false;
      }
      String word = line.strip().toLowerCase(Locale.ROOT);
      switch (word) {
        case "quit", "exit" -> {
          return false;
        }
        case "", "help", "?" -> out.println(instructions());
        case "hint" -> out.println("Try " + match.name(hint.getAsInt()) + ".");
        case "undo" -> undo();
        default -> tryMove(word);
      }
    }
    return true;
  }

  private void tryMove(String word) {
    try {
      match.play(match.parse(word));
    } catch (IllegalMoveException illegal) {
      out.println("Not played: " + illegal.getMessage() + ".");
    }
  }

  /** Goes back to the last turn of a person. */
  private void undo() {
    int plies = seats.get(1 - match.stones() % 2).isPerson() ? 1 : 2;
    if (match.stones() < plies) {
      out.println("There is no move to take back.");
      return;
    }
    for (int i = 0; i < plies; i++) {
      match.undo();
    }
  }

  private String instructions() {
    String move = match.namesRows() ? "a cell such as c3" : "a column from 1 to " + match.width();
    return "Type " + move + ", or undo, hint or quit.";
  }

  private String title(int player) {
    return seats.get(player).name() + " (" + view.stone(player) + ")";
  }
}
