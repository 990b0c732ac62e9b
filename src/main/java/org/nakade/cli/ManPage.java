package org.nakade.cli;

import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * One man page for every command, in roff. Picocli's own generator writes AsciiDoc, and turning
 * that into roff would add a Ruby runtime to the build.
 */
final class ManPage {
  private final StringBuilder roff = new StringBuilder();

  private ManPage() {}

  static String of(CommandSpec nakade) {
    ManPage page = new ManPage();
    page.request(".TH NAKADE 1 \"\" \"" + nakade.version()[0] + "\"");
    page.request(".nh\n.ad l\n.SH NAME");
    page.text("nakade - " + String.join(" ", nakade.usageMessage().description()));
    page.request(".SH SYNOPSIS");
    page.text("nakade COMMAND [OPTIONS]");
    page.request(".PP");
    page.text("Every command takes -h or --help, and -V or --version.");
    page.request(".SH EXAMPLES");
    page.verbatim(nakade.usageMessage().footer());
    page.request(".SH COMMANDS");
    page.commandsOf(nakade);
    page.request(".SH \"EXIT STATUS\"");
    nakade.usageMessage().exitCodeList().forEach(page::item);
    page.request(".SH ENVIRONMENT");
    page.item("JAVA_HOME", "The Java to run on, 17 or later (default: the one on PATH).");
    page.item("NAKADE_JAVA_OPTS", "More options for the JVM, such as -Xmx2g.");
    page.item("XDG_CACHE_HOME", "Where a cache that speeds start-up goes (default: ~/.cache).");
    page.request(".SH \"SEE ALSO\"");
    page.text("README.md and docs/ in the folder where nakade is installed.");
    return page.roff.toString();
  }

  private void commandsOf(CommandSpec parent) {
    for (Map.Entry<String, CommandLine> entry : parent.subcommands().entrySet()) {
      CommandSpec command = entry.getValue().getCommandSpec();
      if (!command.subcommands().isEmpty()) {
        commandsOf(command);
      } else if (entry.getKey().equals(command.name()) && !command.usageMessage().hidden()) {
        describe(command);
      }
    }
  }

  private void describe(CommandSpec command) {
    Help help = new Help(command, Help.defaultColorScheme(Help.Ansi.OFF));
    request(".SS \"" + escape(help.abbreviatedSynopsis().strip()) + "\"");
    text(String.join(" ", command.usageMessage().description()));
    command.positionalParameters().forEach(parameter -> item(parameter.paramLabel(), parameter));
    for (OptionSpec option : command.options()) {
      if (!option.usageHelp() && !option.versionHelp()) {
        String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
        item(String.join(", ", option.names()) + value, option);
      }
    }
    verbatim(command.usageMessage().footer());
  }

  private void item(String term, ArgSpec argument) {
    if (!argument.hidden()) {
      item(term, String.join(" ", argument.description()));
    }
  }

  private void item(String term, String meaning) {
    request(".TP\n\\fB" + escape(term) + "\\fR");
    text(meaning);
  }

  private void verbatim(String[] lines) {
    if (lines.length > 0) {
      request(".PP\n.nf");
      for (String line : lines) {
        text(line);
      }
      request(".fi");
    }
  }

  /** Help texts are format strings, and a line that starts with a dot would be a request. */
  private void text(String help) {
    help.replace("%n", "\n")
        .replace("%%", "%")
        .lines()
        .forEach(line -> request("\\&" + escape(line)));
  }

  private void request(String line) {
    roff.append(line).append('\n');
  }

  private static String escape(String text) {
    return text.replace("\\", "\\e")
        .replace("-", "\\-")
        .replace("\"", "\\(dq")
        .replace("'", "\\(aq")
        .replace("~", "\\(ti");
  }
}
