package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A frame takes all beyond it for the attacker's, which a net with a hole cannot lean on. */
class LeakingNetsTest {
  /** White has two chains. After Black's H11, it gets out at L10, where no gap seems to be. */
  private static final String TWO_CHAINS =
      "AB[ih][ji][hj][hk][ik][jk][lk][il][ml][im][km]AW[ii][ij][jj][kk][kl]";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PL[W]AW[ii][ij][ik][ji][jj]AB[hi][hk][ih][il][jl][kh][kj][kk]",
        "PL[W]AW[ic][jc][jd][kc][kd]AB[hb][hc][ia][id][jb][jf][lb][lc][ld]",
        "PL[W]AW[hi][ji][ki][ij][jj][kj][jk]AB[hg][ih][kh][lh][fi][li][mi][hj][hk][kk][il][jl]"
      })
  void stonesThatGetOutOfANetAreNotCalledDead(String position) throws IOException {
    Run run = Run.of("solve", file(position), "--json", "--nodes", 30_000);
    assertThat(run.out()).contains("may run out", "\"status\":\"unknown\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PL[W]AW[gg][hg][ig][jg]AB[fg][gh][hh][ih][jh][kg][ff][he][je][kf]",
        "PL[B]AW[hi][ij][jj][kj][lj][kk]"
            + "AB[ih][kh][lh][gi][ji][ki][li][hj][mj][nj][ik][lk][il][kl][ml]"
      })
  void stonesInANetThatHoldsAreDead(String position) throws IOException {
    Run run = Run.of("solve", file(position), "--json", "--nodes", 100_000);
    assertThat(run.field("outcome")).containsExactly("dead");
  }

  @Test
  void aChainInTheCentreIsNotCalledDeadUntilItsCaptureIsPlayedOut() throws IOException {
    Path net =
        file(
            "PL[B]AB[jg][ih][hi][ji][li][gj][lj][gk][nk][gl][jl][ll][ml][km][jn]"
                + "AW[ij][jj][ik][jk][kk][lk][kl]");
    assertThat(Run.of("solve", net, "--json", "--nodes", 5_000).out()).contains("may run out");
  }

  @Test
  void aMoveThatLetsTheGroupOutIsNotSaidToKill() throws IOException {
    Path net = file("PL[B]" + TWO_CHAINS);
    Run run = Run.of("solve", net, "--json", "--goal", "kill", "--after", "H11", "--nodes", 30_000);
    assertThat(run.out()).contains("may run out", "\"status\":\"unknown\"");
    assertThat(run.field("guess")).containsExactly("L10");
  }

  @Test
  void aLineThatGetsOutIsNotCalledAnError() throws IOException {
    Path line = file("C[White to live]" + TWO_CHAINS + "AB[hi];W[kj]C[Correct]");
    Run run = Run.of("verify", line, "--json", "--nodes", 60_000);
    assertThat(run.field("verdict")).doesNotContain("faulty").hasSize(1);
  }

  private Path file(String contents) throws IOException {
    return Files.writeString(folder.resolve("a.sgf"), "(;SZ[19]" + contents + ")");
  }
}
