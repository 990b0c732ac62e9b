package org.nakade.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;
import org.nakade.Subprocess;

class NakadeTest {
  private static final Limit ENOUGH = Limit.ofNodes(1_000_000);
  private final Nakade nakade = new Nakade();

  @Test
  void theExampleInTheDocsRuns(@TempDir Path folder) throws Exception {
    String example = Files.readString(Path.of("docs/api.md")).split("```java\n")[1].split("```")[0];
    Path source = Files.writeString(folder.resolve("Check.java"), example);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();
    List<String> command = Subprocess.java(List.of(), classPath + File.pathSeparator + folder);
    command.addAll(
        List.of(
            "Check",
            Files.writeString(folder.resolve("a.sgf"), Samples.SOUND + Samples.FAULTY).toString()));
    assertThat(Subprocess.finish(new ProcessBuilder(command).start()).out().lines())
        .startsWith("1: B19", "CONFIRMED", "2: B19", "FAULTY");
  }

  @Test
  void anAimAndItsStonesMayBeGiven() throws Exception {
    byte[] sgf = "(;SZ[9]PL[B]AB[cf][dg][eg]AW[df])".getBytes(StandardCharsets.UTF_8);
    Tsumego ladder = Tsumego.read("ladder", sgf).get(0);
    Result result = nakade.solve(ladder, Aim.CAPTURE, List.of("D4"), ENOUGH);
    assertThat(result.outcome()).contains(Outcome.DEAD);
    assertThat(result.aim()).contains(Aim.CAPTURE);
    assertThat(result.target()).containsExactly("D4");
    assertThatThrownBy(() -> nakade.solve(ladder, Aim.SAVE, List.of("D4"), ENOUGH))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("must be Black's");
  }

  @Test
  void theModuleExportsOnlyTheApi() throws IOException {
    try (InputStream in =
        Files.newInputStream(Path.of(System.getProperty("nakade.classes"), "module-info.class"))) {
      assertThat(ModuleDescriptor.read(in).exports())
          .extracting(Object::toString)
          .containsExactly("org.nakade.api");
    }
  }

  @Test
  void aResultHasTheProof() throws IOException {
    Result result = nakade.solve(one(Samples.SOUND), ENOUGH);
    assertThat(result.outcome()).contains(Outcome.DEAD);
    assertThat(result.ifPass()).contains(Outcome.ALIVE);
    assertThat(result.defender()).contains(Side.WHITE);
    assertThat(result.line()).startsWith("B19");
    assertThat(result.toJson()).contains("\"moves\":[\"B19\"]");
  }

  @Test
  void aFindingHasItsEvidence() throws IOException {
    Finding finding = nakade.verify(one(Samples.FAULTY), ENOUGH).findings().get(0);
    assertThat(finding.isError()).isTrue();
    assertThat(finding.kind()).isEqualTo("correct-line-fails");
    assertThat(finding.line()).containsExactly("C19");
    assertThat(finding.refutation()).startsWith("B19");
  }

  @Test
  void threadsThatShareEverythingGetTheResultsOfOne() throws Exception {
    List<Callable<String>> calls = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("problems"))) {
      for (Path file :
          files.filter(path -> path.toString().endsWith(".sgf")).sorted().limit(12).toList()) {
        Tsumego problem = Tsumego.read(file).get(0);
        calls.addAll(
            Collections.nCopies(
                2,
                () ->
                    nakade.solve(problem, ENOUGH)
                        + " "
                        + nakade.verify(problem, Limit.ofNodes(20_000))));
      }
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    List<Future<String>> together = threads.invokeAll(calls);
    threads.shutdown();
    for (int i = 0; i < calls.size(); i++) {
      assertThat(together.get(i).get()).isEqualTo(calls.get(i).call());
    }
  }

  @Test
  void aCancelledLimitProvesNothing() throws IOException {
    Limit limit = Limit.ofTime(Duration.ofDays(1));
    limit.cancel();
    assertThat(nakade.solve(one(Samples.SOUND), limit).outcome()).isEmpty();
    assertThat(nakade.verify(one(Samples.FAULTY), limit).verdict())
        .isEqualTo(Review.Verdict.UNKNOWN);
  }

  @Test
  void aBrokenProblemIsNamedAndTheOthersCanBeHad() {
    byte[] sgf = ("(;SZ[99]AB[aa])" + Samples.SOUND).getBytes(UTF_8);
    assertThatThrownBy(() -> Tsumego.read("a.sgf", sgf))
        .isInstanceOf(SgfException.class)
        .hasMessageStartingWith("a.sgf: line 1");
    List<SgfException> faults = new ArrayList<>();
    assertThat(Tsumego.read("a.sgf", sgf, faults::add))
        .extracting(Tsumego::index)
        .containsExactly(2);
    assertThat(faults).hasSize(1);
  }

  private static Tsumego one(String sgf) throws SgfException {
    return Tsumego.read("a.sgf", sgf.getBytes(UTF_8)).get(0);
  }
}
