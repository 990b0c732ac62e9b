package org.nakade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nakade.problem.Problem;
import org.nakade.problem.files.FileEntry;
import org.nakade.problem.files.ProblemReader;

/** Small problems that many tests use. */
public final class Samples {
  /** White has three points in a row in the corner. Black kills with B19, and only so. */
  public static final String STONES =
      "SZ[19]PL[B]AB[ac][bc][cc][dc][ec][eb][ea]AW[ab][bb][cb][db][da]";

  public static final String SOUND = problem("(;B[ba]C[RIGHT])(;B[ca];W[ba])");
  public static final String FAULTY = problem("(;B[ca]C[RIGHT])(;B[aa];W[ba])");

  /** Black lives with A9, and otherwise dies. */
  public static final String FIRST_GAME =
      "(;SZ[9];B[ca];W[da];B[bb];W[db];B[cb];W[dc];B[ac];W[cd];B[ii];W[ad];B[bc];W[bd]"
          + ";B[hh];W[cc])";

  /** Black lives with A8 or A9, and otherwise it is a ko. */
  public static final String SECOND_GAME =
      "(;SZ[9];B[ca];W[da];B[bb];W[db];B[cb];W[dc];B[ad];W[cd];B[bd];W[ae];B[bc];W[be]"
          + ";B[ii];W[cc];B[ib];W[ce])";

  /** The same problem at the top left, and turned round at the bottom right. */
  public static final String TWO_CORNERS =
      "(;" + STONES + "AB[sq][rq][qq][pq][oq][or][os]AW[sr][rr][qr][pr][ps])";

  private Samples() {}

  public static String problem(String tree) {
    return "(;GM[1]FF[4]" + STONES + tree + ")";
  }

  /** The first problem of one of the project's own files. */
  public static Problem problemIn(String file) {
    try {
      byte[] bytes = Files.readAllBytes(Path.of(file));
      return ((FileEntry.Posed) ProblemReader.read(bytes).get(0)).problem();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
