package org.nakade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** nakade in a JVM of its own. */
public final class Subprocess {
  /** How a run ended. */
  public record Ended(int status, String out, String err) {}

  private Subprocess() {}

  public static ProcessBuilder builder(List<String> jvmOptions, String... arguments) {
    List<String> command = java(jvmOptions, System.getProperty("java.class.path"));
    command.add("org.nakade.cli.Main");
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  public static List<String> java(List<String> jvmOptions, String classPath) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", classPath));
    return command;
  }

  public static Ended run(List<String> jvmOptions, String... arguments) throws Exception {
    return finish(builder(jvmOptions, arguments).start());
  }

  public static Ended finish(Process process) throws Exception {
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(
            () -> text(process.getErrorStream()), task -> new Thread(task).start());
    String out = text(process.getInputStream());
    return new Ended(process.waitFor(), out, err.get());
  }

  private static String text(InputStream in) {
    try {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException closedByTheTest) {
      return "";
    }
  }
}
