package org.nakade.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nakade.batch.InputFinder;
import org.nakade.batch.OutputException;
import org.nakade.batch.OutputFile;
import org.nakade.batch.WholeFile;
import org.nakade.go.Play;
import org.nakade.problem.GameRecord;
import org.nakade.problem.Records;
import org.nakade.sgf.SgfNode;
import org.nakade.sgf.SgfWriter;

/** {@code loadsgf} and {@code printsgf}. */
final class FileCommands {
  private static final Pattern PATH_AND_MOVE = Pattern.compile("(.*[^ ]) ++([0-9]{1,9})");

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
      byte[] file = WholeFile.read(path(name), InputFinder.MAX_MEGABYTES);
      int move = numbered ? Integer.parseInt(parts.group(2)) : Integer.MAX_VALUE;
      record = GameRecord.read(file, move == 0 ? Integer.MAX_VALUE : move - 1);
      // Kigo opens every file at move 0, and a problem's main line would give the answer away.
      if (move == 0 && record.isPosed()) {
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

  private String print(Call call) throws Refusal {
    if (!call.hasMore() || call.text().equals("-")) {
      return sgf();
    }
    try {
      new OutputFile(path(call.text()), "the game").write(sgf().getBytes(UTF_8));
    } catch (IOException | OutputException failure) {
      throw new Refusal("cannot save file: " + failure.getMessage());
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
    SgfNode root =
        Records.setUp(SgfNode.newRoot(), game.setUp().position())
            .set("KM", BoardCommands.decimal(session.komi()));
    if (game.handicap() > 0) {
      root.set("HA", Integer.toString(game.handicap()));
    }
    if (game.moves().isEmpty()) {
      root.set("PL", game.toPlay().letter());
    }
    SgfNode node = root;
    for (Play play : game.moves()) {
      node = Records.play(node, play);
    }
    return SgfWriter.write(root);
  }
}
