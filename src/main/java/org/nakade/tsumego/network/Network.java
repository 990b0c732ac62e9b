package org.nakade.tsumego.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** The weights of both sides. Immutable, and shared between threads. */
public final class Network {
  private static final int BYTES = 2 * Shape.WEIGHTS * Short.BYTES;

  private final Weights defender;
  private final Weights attacker;

  /** Each side's weights are laid out as {@link Shape} says. */
  public Network(short[] defender, short[] attacker) {
    this.defender = new Weights(defender);
    this.attacker = new Weights(attacker);
  }

  /** The network that ships in the jar. */
  public static Network builtIn() {
    return BuiltIn.NETWORK;
  }

  /** A network that likes all moves the same. */
  public static Network blank() {
    return new Network(new short[Shape.WEIGHTS], new short[Shape.WEIGHTS]);
  }

  /** Reads what {@link #toBytes} gave. */
  public static Network of(byte[] bytes) throws IOException {
    if (bytes.length != BYTES) {
      throw new IOException("weights take " + BYTES + " bytes, not " + bytes.length);
    }
    short[] defender = new short[Shape.WEIGHTS];
    short[] attacker = new short[Shape.WEIGHTS];
    ByteBuffer.wrap(bytes).asShortBuffer().get(defender).get(attacker);
    return new Network(defender, attacker);
  }

  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(BYTES);
    bytes.asShortBuffer().put(defender.plain).put(attacker.plain);
    return bytes.array();
  }

  /** One side's weights, laid out as {@link Shape} says. */
  public short[] weights(boolean ofDefender) {
    return side(ofDefender).plain.clone();
  }

  Weights side(boolean defenderMoves) {
    return defenderMoves ? defender : attacker;
  }

  private static final class BuiltIn {
    static final Network NETWORK = load();

    private static Network load() {
      try (InputStream in = Network.class.getResourceAsStream("weights.bin")) {
        if (in == null) {
          throw new IOException("the jar has no weights");
        }
        return of(in.readAllBytes());
      } catch (IOException cause) {
        throw new UncheckedIOException(cause);
      }
    }
  }
}
