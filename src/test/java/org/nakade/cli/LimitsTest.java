package org.nakade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;
import org.nakade.Subprocess;

/** Each stated limit, in a JVM with a heap of 256 MB. A good problem follows the refused one. */
class LimitsTest {
  @TempDir Path folder;

  @Test
  void aFileThatIsTooLarge() throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("a.sgf").toFile(), "rw")) {
      sparse.setLength(257L << 20);
    }
    assertRefused("a.sgf: the file is larger than 256 MB");
  }

  @Test
  void variationsNestedTooDeep() throws Exception {
    Files.writeString(
        folder.resolve("a.sgf"), Samples.problem("(;".repeat(1_000_000) + ")".repeat(1_000_000)));
    assertRefused("nested more than 100000 deep");
  }

  @Test
  void aTreeWithTooManyNodes() throws Exception {
    Files.writeString(folder.resolve("a.sgf"), Samples.problem(";B[];W[]".repeat(2_000_000)));
    assertRefused("more than 500000 nodes and values");
  }

  @Test
  void aMemberThatIsTooLarge() throws Exception {
    Files.write(folder.resolve("a.zip"), claiming(1, 300 << 20));
    assertRefused("a.zip/0.sgf: the file is larger than 256 MB");
  }

  @Test
  void anArchiveThatExpandsTooFar() throws Exception {
    Files.write(folder.resolve("a.zip"), claiming(30, 200 << 20));
    assertRefused("a.zip: the archive expands to more than 4 GB");
  }

  @Test
  void archivesNestedTooDeep() throws Exception {
    byte[] archive = FaultsTest.zip(Map.of("a.sgf", Samples.SOUND.getBytes(UTF_8)));
    for (int depth = 0; depth < 4; depth++) {
      archive = FaultsTest.zip(Map.of("a.zip", archive));
    }
    Files.write(folder.resolve("a.zip"), archive);
    assertRefused("archives are nested more than 3 deep");
  }

  @Test
  void aLineOfTenThousandMovesIsOrdinary() throws Exception {
    Files.writeString(
        folder.resolve("a.sgf"),
        Samples.problem("(;B[ba]C[RIGHT]" + "(;W[];B[]".repeat(5_000) + ")".repeat(5_001)));
    for (String command : List.of("solve", "verify")) {
      Subprocess.Ended ended =
          inSmallHeap(
              command,
              folder.resolve("a.sgf").toString(),
              "--out",
              folder.resolve(command).toString());
      assertThat(ended.err()).isEmpty();
      assertThat(ended.status()).isZero();
    }
  }

  @Test
  void memoryThatTheMachineLacks() throws Exception {
    Subprocess.Ended ended = inSmallHeap("solve", "problems", "--memory", "1G");
    assertThat(ended.err()).contains("--memory is more than");
    assertThat(ended.status()).isEqualTo(2);
  }

  @Test
  void aFullTableIsNeverWrong() {
    Run ample = Run.of("solve", "problems", "--json", "--nodes", 2_000_000);
    assertThat(
            Run.of(
                    "solve",
                    "problems",
                    "--json",
                    "--nodes",
                    2_000_000,
                    "--threads",
                    1,
                    "--memory",
                    "1M")
                .field("outcome"))
        .isEqualTo(ample.field("outcome"));
  }

  private void assertRefused(String cause) throws Exception {
    Files.writeString(folder.resolve("z.sgf"), Samples.SOUND);
    Subprocess.Ended ended = inSmallHeap("solve", folder.toString());
    assertThat(ended.err()).contains(cause).hasLineCount(1);
    assertThat(ended.out()).contains("z.sgf: Black kills with B19");
    assertThat(ended.status()).isEqualTo(2);
  }

  private static Subprocess.Ended inSmallHeap(String... arguments) throws Exception {
    return Subprocess.run(List.of("-Xmx256m"), arguments);
  }

  /** An archive whose index gives each member this size. */
  private static byte[] claiming(int members, int size) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    IntStream.range(0, members).forEach(i -> files.put(i + ".sgf", new byte[1]));
    ByteBuffer zip = ByteBuffer.wrap(FaultsTest.zip(files)).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at + 28 < zip.limit(); at++) {
      if (zip.getInt(at) == 0x02014b50) {
        zip.putInt(at + 24, size);
      }
    }
    return zip.array();
  }
}
