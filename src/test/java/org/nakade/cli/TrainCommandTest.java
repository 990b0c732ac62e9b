package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  private static final String PROBLEM = "src/test/resources/forms/plain.sgf";

  private static final String TOWERS = "16x1,16x2";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void theSeedAndTheStartDecideTheWeights() throws IOException {
    byte[] first = weights("a", "--seed", "5");
    assertThat(out.toString()).startsWith("Round 1 of 2: learned from ").hasLineCount(2);
    assertThat(weights("b", "--seed", "5")).isEqualTo(first);
    assertThat(weights("b", "--seed", "6")).isNotEqualTo(first);
    assertThat(weights("a", "--seed", "5", "--from", file("a"))).isNotEqualTo(first);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void aTaperChangesOnlyTheLastRounds() throws IOException {
    assertThat(weights("a", "--taper", "1")).isNotEqualTo(weights("b"));
    List<String> surprises =
        out.toString().lines().map(line -> line.replaceAll(".*cross-entropy", "")).toList();
    assertThat(surprises.get(0)).isEqualTo(surprises.get(2));
  }

  @Test
  void theNetworkForTacticsIsTrainedAndTriedInTheSameWay() throws IOException {
    assertThat(weights("a", "--tactics")).isNotEqualTo(weights("b"));
    Path ladder = Files.writeString(folder.resolve("a.sgf"), "(;SZ[9]AB[cf][dg][eg]AW[df])");
    String ask = "solve --json --nodes 99999 --goal capture --target D4 ";
    out.getBuffer().setLength(0);
    assertThat(run((ask + ladder).split(" "))).isZero();
    assertThat(run((ask + ladder + " --weights " + file("a")).split(" "))).isZero();
    assertThat(out.toString().lines().map(line -> line.replaceAll(".*\"nodes\":(\\d+).*", "$1")))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void aRunThatWasStoppedGoesOnToTheSameWeights() throws IOException {
    byte[] whole = weights("a");
    assertThat(
            run(
                "train",
                PROBLEM,
                "--out",
                file("b"),
                "--keep",
                file("run"),
                "--rounds",
                "1",
                "--nodes",
                "4000",
                "--towers",
                TOWERS))
        .isZero();
    out.getBuffer().setLength(0);

    assertThat(weights("b", "--keep", file("run"))).isEqualTo(whole);
    assertThat(out.toString()).startsWith("Round 2 of 2").hasLineCount(1);
    assertRefused(
        "not from a run with seed 2",
        PROBLEM,
        "--out",
        file("b"),
        "--keep",
        file("run"),
        "--seed",
        "2");
  }

  @Test
  void otherWeightsChangeTheNodesAndNotTheAnswer() throws IOException {
    weights("a");
    String problem = "problems/11-kill-spies-in-the-corner.sgf";
    out.getBuffer().setLength(0);
    assertThat(run("solve", "--json", "--nodes", "99999", problem)).isZero();
    assertThat(run("solve", "--json", "--nodes", "99999", problem, "--weights", file("a")))
        .isZero();

    assertThat(out.toString().lines())
        .hasSize(2)
        .allMatch(line -> line.contains("\"outcome\":\"dead\""));
    assertThat(out.toString().lines().map(line -> line.replaceAll(".*\"nodes\":(\\d+).*", "$1")))
        .doesNotHaveDuplicates();
    assertThat(run("verify", PROBLEM, "--weights", PROBLEM)).isEqualTo(2);
    assertThat(err.toString()).contains(PROBLEM + ": it does not hold weights");
  }

  @Test
  void aBrokenInputIsReportedAndTheRestIsUsed() {
    assertThat(train(PROBLEM, file("missing.sgf"), "--out", file("a"))).isEqualTo(2);
    assertThat(err.toString()).contains("missing.sgf").hasLineCount(1);
    assertThat(folder.resolve("a")).isNotEmptyFile();
  }

  @Test
  void badInputIsRefusedBeforeAnyWork() throws IOException {
    Files.writeString(folder.resolve("opening.sgf"), "(;SZ[19]AB[pd]AW[dp])");
    assertRefused("nothing to train on", file("opening.sgf"), "--out", file("a"));
    assertRefused("folder does not exist", PROBLEM, "--out", file("no/a"));
    assertRefused("not a plain file", PROBLEM, "--out", folder.toString());
    assertRefused("no such file", PROBLEM, "--out", file("a"), "--from", file("b"));
    assertRefused("does not hold weights", PROBLEM, "--out", file("a"), "--from", PROBLEM);
    String old = "src/main/resources/org/nakade/tsumego/network/first-impressions.bin";
    assertRefused(
        "only for life and death", PROBLEM, "--out", file("a"), "--tactics", "--from", old);
    assertThat(out.toString()).isEmpty();
    assertThat(folder.resolve("a")).doesNotExist();
  }

  @Test
  void aRunThatStartsAfreshIsGuidedToProofsThatItCanLearnFrom() {
    String problem = "problems/11-kill-spies-in-the-corner.sgf";
    run(
        "train",
        problem,
        "--out",
        file("a"),
        "--towers",
        TOWERS,
        "--rounds",
        "1",
        "--nodes",
        "30000");

    // Without a guide, that many nodes prove about a hundred positions.
    assertThat(out.toString()).containsPattern("learned from \\d+,\\d{3} positions");
  }

  private void assertRefused(String cause, String... arguments) {
    assertThat(train(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(cause);
  }

  private byte[] weights(String name, String... flags) throws IOException {
    Stream<String> line = Stream.concat(Stream.of(PROBLEM, "--out", file(name)), Stream.of(flags));
    assertThat(train(line.toArray(String[]::new))).isZero();
    return Files.readAllBytes(folder.resolve(name));
  }

  private int train(String... arguments) {
    Stream<String> small =
        Stream.of("train", "--rounds", "2", "--nodes", "4000", "--towers", TOWERS);
    return run(Stream.concat(small, Stream.of(arguments)).toArray(String[]::new));
  }

  private int run(String... line) {
    return Main.run(new PrintWriter(out), new PrintWriter(err), line);
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }
}
