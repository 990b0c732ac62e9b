package org.nakade.tsumego.network;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The file that holds a network. All numbers have their high byte first.
 *
 * <pre>
 * "nakade weights\n"
 * int      the version, 2
 * 4 ints   the channels and layers of the quick towers, and of the deep ones
 * int      the number of knobs, and a float for each
 * shorts   each weight in 4096ths: the quick defender and attacker, then the deep ones
 * </pre>
 *
 * Version 1 has no header, and holds a {@link PatternNetwork}.
 */
public final class WeightsFile {
  private static final byte[] MAGIC = "nakade weights\n".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 2;
  private static final int HEADER_INTS = 6;
  private static final float PARTS = 4096;

  private WeightsFile() {}

  public static byte[] write(TowerNetwork network) {
    List<Towers> both = List.of(network.quick(), network.deep());
    int weights = 2 * (network.quick().size().weights() + network.deep().size().weights());
    int header = MAGIC.length + (HEADER_INTS + Knob.values().length) * Integer.BYTES;
    ByteBuffer bytes = ByteBuffer.allocate(header + weights * Short.BYTES);
    bytes.put(MAGIC).putInt(VERSION);
    both.forEach(towers -> bytes.putInt(towers.size().channels()).putInt(towers.size().layers()));
    bytes.putInt(Knob.values().length);
    Arrays.stream(Knob.values()).forEach(knob -> bytes.putFloat(network.knob(knob)));
    for (Towers towers : both) {
      put(towers.defender(), bytes);
      put(towers.attacker(), bytes);
    }
    return bytes.array();
  }

  static Network read(byte[] file) throws IOException {
    if (!Arrays.equals(Arrays.copyOf(file, MAGIC.length), MAGIC)) {
      if (file.length != PatternNetwork.BYTES) {
        throw new IOException("it does not hold weights");
      }
      return new PatternNetwork(file);
    }
    try {
      return readAfterMagic(ByteBuffer.wrap(file).position(MAGIC.length));
    } catch (BufferUnderflowException cutShort) {
      throw new IOException("it ends too soon", cutShort);
    }
  }

  private static Network readAfterMagic(ByteBuffer bytes) throws IOException {
    int version = bytes.getInt();
    if (version != VERSION) {
      throw new IOException("its format is version " + version + ", which needs a newer nakade");
    }
    Tower.Size quick = new Tower.Size(bytes.getInt(), bytes.getInt());
    Tower.Size deep = new Tower.Size(bytes.getInt(), bytes.getInt());
    int count = bytes.getInt();
    if (!quick.isPossible() || !deep.isPossible() || count < 0 || count > Knob.values().length) {
      throw new IOException("its header is damaged");
    }
    Map<Knob, Float> knobs = new EnumMap<>(Knob.class);
    for (Knob knob : List.of(Knob.values()).subList(0, count)) {
      float value = bytes.getFloat();
      if (!(value > 0 && Float.isFinite(value))) {
        throw new IOException("its header is damaged");
      }
      knobs.put(knob, value);
    }
    TowerNetwork network =
        new TowerNetwork(
            new Towers(take(quick, bytes), take(quick, bytes)),
            new Towers(take(deep, bytes), take(deep, bytes)),
            knobs);
    if (bytes.hasRemaining()) {
      throw new IOException("it is longer than its header says");
    }
    return network;
  }

  private static void put(Tower tower, ByteBuffer bytes) {
    for (float weight : tower.weights()) {
      int parts = Math.round(weight * PARTS);
      bytes.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, parts)));
    }
  }

  private static Tower take(Tower.Size size, ByteBuffer bytes) {
    short[] parts = new short[size.weights()];
    bytes.asShortBuffer().get(parts);
    bytes.position(bytes.position() + parts.length * Short.BYTES);
    Tower tower = new Tower(size);
    float[] weights = tower.weights();
    for (int i = 0; i < parts.length; i++) {
      weights[i] = parts[i] / PARTS;
    }
    return tower;
  }
}
