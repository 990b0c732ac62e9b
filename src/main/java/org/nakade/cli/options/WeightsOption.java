package org.nakade.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nakade.batch.InputFinder;
import org.nakade.batch.WholeFile;
import org.nakade.tsumego.network.Network;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flag that has a command search with other weights than the built-in ones. */
public final class WeightsOption {
  @Option(
      names = "--weights",
      paramLabel = "FILE",
      converter = Reader.class,
      description = "Order the moves with these weights from nakade train.")
  private @Nullable Network network;

  public Network network(Supplier<Network> shipped) {
    return network == null ? shipped.get() : network;
  }

  /** The exception's message names the file and the cause. */
  public static Network read(Path file) throws IOException {
    try {
      return Network.of(WholeFile.read(file, InputFinder.MAX_MEGABYTES));
    } catch (IOException failure) {
      throw new IOException(
          "cannot read weights from " + file + ": " + failure.getMessage(), failure);
    }
  }

  static final class Reader implements ITypeConverter<Network> {
    @Override
    public Network convert(String file) {
      try {
        return read(Path.of(file));
      } catch (IOException failure) {
        throw new TypeConversionException(failure.getMessage());
      }
    }
  }
}
