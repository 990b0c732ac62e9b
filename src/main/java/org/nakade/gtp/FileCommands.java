package org.nakade.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.problem.GameRecord;

/** {@code loadsgf} and {@code printsgf}. */
final class FileCommands {
  private static final Pattern PATH_AND_MOVE = Pattern.compile("(.*[^ ]) ++([0-9]{1,9})");
  private static final int MAX_MEGABYTES = 256;

  private final Session session;

  FileCommands(Session session) {
    this.session = session;
  }

  void addTo(Commands commands) {
    commands.add("loadsgf", this::load);
    commands.add("printsgf", this::print);
  }

  private String load(Call call) throws Refusal {
    if (!call.hasMore()) {
      throw Refusal.syntaxError();
    }
    Matcher parts = PATH_AND_MOVE.matcher(call.text());
    boolean numbered = parts.matches();
    String name = numbered ? parts.group(1) : call.text();
    GameRecord record;
    try {
      byte[] file = read(path(name));
      int move = numbered ? Integer.parseInt(parts.group(2)) : Integer.MAX_VALUE;
      record = GameRecord.read(file, move == 0 ? Integer.MAX_VALUE : move - 1);
      // Kigo opens every file at move 0, and a problem's main line would give the answer away.
      if (move == 0 && !record.setUp().position().stones(Colour.WHITE).isEmpty()) {
        record = GameRecord.read(file, 0);
      }
    } catch (IOException | GameRecord.UnreadableException failure) {
      throw new Refusal("cannot load file: " + name + ": " + failure.getMessage());
    }
    Game game = Game.from(record.setUp(), record.handicap());
    for (Play play : record.moves()) {
      game = game.replay(play);
    }
    session.setGame(game);
    if (record.komi() != null) {
      session.setKomi(record.komi());
    }
    return BoardCommands.word(record.toPlay());
  }

  private static byte[] read(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new IOException(Files.exists(path) ? "it is not a file" : "there is no such file");
    }
    if (!Files.isReadable(path)) {
      throw new IOException("permission to read it is denied");
    }
    if (Files.size(path) > MAX_MEGABYTES << 20) {
      throw new IOException("the file is larger than " + MAX_MEGABYTES + " MB");
    }
    return Files.readAllBytes(path);
  }

  private String print(Call call) throws Refusal {
    if (!call.hasMore() || call.text().equals("-")) {
      return sgf();
    }
    try {
      Files.writeString(path(call.text()), sgf(), UTF_8);
    } catch (IOException failure) {
      throw new Refusal("cannot save file: " + call.text());
    }
    return "";
  }

  /** GoGui quotes a path with blanks; Kigo does not. */
  private static Path path(String name) throws IOException {
    boolean quoted = name.length() > 2 && name.startsWith("\"") && name.endsWith("\"");
    try {
      return Path.of(quoted ? name.substring(1, name.length() - 1) : name);
    } catch (InvalidPathException invalid) {
      throw new IOException("this cannot be a file's name here", invalid);
    }
  }

  private String sgf() {
    Game game = session.game();
    BoardSize size = session.size();
    StringBuilder text = new StringBuilder("(;GM[1]FF[4]CA[UTF-8]SZ[").append(size.width());
    text.append(size.width() == size.height() ? "" : ":" + size.height());
    text.append("]KM[").append(BoardCommands.decimal(session.komi())).append(']');
    for (Colour colour : Colour.values()) {
      String property = "A" + colour.letter();
      for (Point stone : game.setUp().position().stones(colour)) {
        text.append(property).append(value(stone));
        property = "";
      }
    }
    for (Play play : game.moves()) {
      text.append(';').append(play.colour().letter()).append(value(play.point()));
    }
    return text.append(")\n").toString();
  }

  private static String value(Point point) {
    return point.isPass() ? "[]" : "[" + (char) ('a' + point.x()) + (char) ('a' + point.y()) + "]";
  }
}
