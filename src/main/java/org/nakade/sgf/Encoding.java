package org.nakade.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One way in which a writer may have turned values into bytes.
 *
 * <p>In GBK, Big5 and Shift_JIS the second byte of a character can be that of {@code \} or {@code
 * ]}. Some writers escape such a byte and some do not, so those charsets have two encodings each.
 */
final class Encoding {
  static final Encoding UTF8 = new Encoding(UTF_8, new BitSet());

  private static final Map<Charset, List<Encoding>> KNOWN = new ConcurrentHashMap<>();

  private final Charset charset;
  private final BitSet leadBytes;

  private Encoding(Charset charset, BitSet leadBytes) {
    this.charset = charset;
    this.leadBytes = leadBytes;
  }

  static List<Encoding> of(Charset charset) {
    return charset.equals(UTF_8) ? List.of(UTF8) : KNOWN.computeIfAbsent(charset, Encoding::probe);
  }

  Charset charset() {
    return charset;
  }

  /** Whether the byte after this one belongs to the same character, whatever it looks like. */
  boolean shieldsNext(int unsignedByte) {
    return leadBytes.get(unsignedByte);
  }

  private static List<Encoding> probe(Charset charset) {
    BitSet leadBytes = new BitSet();
    CharsetDecoder decoder = charset.newDecoder();
    for (int b = 0x80; b <= 0xFF; b++) {
      CharBuffer out = CharBuffer.allocate(2);
      ByteBuffer in = ByteBuffer.wrap(new byte[] {(byte) b});
      leadBytes.set(b, decoder.reset().decode(in, out, false).isUnderflow() && in.hasRemaining());
    }
    Encoding bytewise = new Encoding(charset, new BitSet());
    return leadBytes.isEmpty()
        ? List.of(bytewise)
        : List.of(new Encoding(charset, leadBytes), bytewise);
  }
}
