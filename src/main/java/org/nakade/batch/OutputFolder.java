package org.nakade.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives inputs their places in a folder. No two get the same, no name leads outside, and no file is
 * replaced but one that an earlier run wrote.
 */
public final class OutputFolder {
  private static final int MAX_NAME_BYTES = 200;
  private static final int HEAD_BYTES = 64;
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}<>:\"|?*]|^[. ]|[. ]$");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  private final Path folder;
  private final String extension;
  private final Predicate<byte[]> isOwn;
  private final List<Path> inputs = new ArrayList<>();

  /** For each name that was asked for, the last number that was tried after it. */
  private final KeyTable taken = new KeyTable();

  /**
   * Makes the folder if it is missing.
   *
   * @param isOwn tells from a file's first bytes that an earlier run wrote it
   * @param arguments the run's input paths
   */
  public OutputFolder(
      Path path, String extension, Predicate<byte[]> isOwn, List<String> arguments) {
    this.extension = extension;
    this.isOwn = isOwn;
    String cannot = "cannot write to the folder " + path + ": ";
    try {
      if (Files.exists(path) && !Files.isDirectory(path)) {
        throw new OutputException(cannot + "it is a file");
      }
      folder = (Files.isDirectory(path) ? path : Files.createDirectories(path)).toRealPath();
    } catch (IOException failure) {
      throw new OutputException(cannot + OutputException.reason(failure));
    }
    arguments.stream()
        .map(OutputFolder::real)
        .filter(input -> input != null && input.startsWith(folder))
        .forEach(inputs::add);
    if (inputs.contains(folder)) {
      throw new OutputException(cannot + "it is an input; name another folder");
    }
    if (!Files.isWritable(folder)) {
      throw new OutputException(cannot + "it is read-only");
    }
  }

  /** Whether an input was found only because this folder lies inside one that is searched. */
  public boolean isOutput(Input.Content input) {
    Path path = isOwn.test(input.bytes()) ? real(input.name()) : null;
    return path != null && path.startsWith(folder) && inputs.stream().noneMatch(path::startsWith);
  }

  /**
   * The file for an input. Asked in the same order, it gives the same files in every run.
   *
   * @param argument the path in which the input was found
   * @param suffix goes before the extension
   */
  public Path place(String argument, String name, String suffix) {
    List<String> parts = parts(name);
    int skipped = Math.min(parts(argument).size(), parts.size() - 1);
    Path parent = folder;
    for (String part : parts.subList(skipped, parts.size() - 1)) {
      parent = parent.resolve(safe(part));
    }
    String last = parts.get(parts.size() - 1);
    boolean hasExtension = last.toLowerCase(Locale.ROOT).endsWith(extension);
    String stem =
        safe(
                name.equals("-")
                    ? "input"
                    : last.substring(0, last.length() - (hasExtension ? extension.length() : 0)))
            + suffix;
    String wanted = key(parent.resolve(stem + extension));
    for (long number = Math.max(1, taken.get(wanted)); ; number++) {
      Path file = parent.resolve(stem + (number == 1 ? "" : "-" + number) + extension);
      if (taken.get(key(file)) == KeyTable.ABSENT && isFree(file)) {
        taken.put(key(file), 1);
        taken.put(wanted, number);
        return file;
      }
    }
  }

  /** Writes a file that {@link #place} gave. */
  public void write(Path file, OutputFile.Content content) {
    OutputFile output = new OutputFile(file, "SGF");
    try {
      Files.createDirectories(file.resolveSibling(".").normalize());
    } catch (IOException failure) {
      throw output.failure(OutputException.reason(failure));
    }
    output.write(content);
  }

  private boolean isFree(Path file) {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return true;
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        || inputs.stream().anyMatch(file::startsWith)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return isOwn.test(in.readNBytes(HEAD_BYTES));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Some file systems tell neither case nor composed letters apart. */
  private static String key(Path file) {
    return Digest.of(
        Normalizer.normalize(file.toString(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT));
  }

  private static List<String> parts(String name) {
    List<String> parts =
        Stream.of(name.split("[/\\\\]", -1)).filter(part -> !part.isEmpty()).toList();
    return parts.isEmpty() ? List.of("_") : parts;
  }

  private static String safe(String part) {
    String name = part;
    while (name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      name = name.substring(0, Math.min(name.length() - 1, MAX_NAME_BYTES));
    }
    name = UNSAFE.matcher(name).replaceAll("_");
    try {
      return name.isEmpty() || DEVICE.matcher(name).matches()
          ? "_" + name
          : Path.of(name).toString();
    } catch (InvalidPathException notInThisLocale) {
      return name.replaceAll("\\P{ASCII}", "_");
    }
  }

  private static @Nullable Path real(String name) {
    try {
      return Path.of(name).toRealPath();
    } catch (IOException | InvalidPathException notOnDisk) {
      return null;
    }
  }
}
