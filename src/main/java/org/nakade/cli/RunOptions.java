package org.nakade.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** Which problems a run works on. */
final class RunOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "An SGF file, a folder, a zip archive, or - for standard input.")
  private List<String> paths = new ArrayList<>();

  List<String> paths() {
    return paths;
  }
}
