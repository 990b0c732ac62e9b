package org.nakade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the archive's man page and shell completion from the commands themselves. */
public final class ShellFiles {
  private ShellFiles() {}

  /** The argument is the folder that becomes the archive's {@code share}. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    CommandLine nakade = Main.commandLine();
    write(share.resolve("man/man1/nakade.1"), ManPage.of(nakade.getCommandSpec()));
    write(share.resolve("bash-completion/completions/nakade"), AutoComplete.bash("nakade", nakade));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.resolveSibling("."));
    Files.writeString(file, text.replace("\r\n", "\n"));
  }
}
