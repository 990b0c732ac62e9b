package org.nakade.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command line, run in this JVM. */
record Run(int status, String out, String err) {
  static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  /** The first value of a JSON field on each line of the output. */
  List<String> field(String name) {
    Pattern field = Pattern.compile("\"" + name + "\":\\[?\"?([^\",\\]}]*)");
    return out.lines()
        .map(field::matcher)
        .map(found -> found.find() ? found.group(1) : "")
        .toList();
  }
}
