package org.nakade.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.grade.Grade;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.report.Mode;
import org.nakade.tsumego.answer.Solution;

/** The proofs and grades that earlier runs stored, found by position, whatever a file is called. */
public final class EarlierResults {
  private record Posed(Position position, Colour toPlay) {}

  private final Map<Posed, Solution> proofs = new HashMap<>();
  private final Map<Posed, Grade> grades = new HashMap<>();

  /** Positions with results for several groups, of which none can be told to be the one meant. */
  private final Set<Posed> ambiguous = new HashSet<>();

  /**
   * Reads what the files have on these problems.
   *
   * @param onDamage is told of each line that cannot be read
   */
  public EarlierResults(List<Path> files, List<Problem> wanted, Consumer<String> onDamage) {
    Set<Posed> keys = wanted.stream().map(EarlierResults::key).collect(Collectors.toSet());
    for (Path file : files) {
      ResultsReader.read(
          file,
          new ResultsReader.Visitor() {
            @Override
            public void result(StoredLine.Result result, String line) {
              if (result.mode() == Mode.VERIFY) {
                throw new ResultsException(
                    file.toString(), "it holds results of verify, not of solve or grade");
              }
              take(result.answer(), keys);
            }

            @Override
            public void damaged(String complaint) {
              onDamage.accept(complaint);
            }
          });
    }
  }

  public @Nullable Solution proofOf(Problem problem) {
    Solution proof = ambiguous.contains(key(problem)) ? null : proofs.get(key(problem));
    Solution.Stake stake = proof == null ? null : proof.stake();
    if (stake == null) {
      return null;
    }
    // The earlier run may have been asked about other stones than the file is.
    Goal goal = stake.goalOf(problem.toPlay());
    boolean fits =
        (problem.goal() == null || problem.goal() == goal)
            && (problem.marks().isEmpty()
                || !Collections.disjoint(problem.marks(), stake.target()));
    return fits ? proof : null;
  }

  public @Nullable Grade gradeOf(Problem problem) {
    return ambiguous.contains(key(problem)) ? null : grades.get(key(problem));
  }

  private void take(Answer answer, Set<Posed> wanted) {
    if (answer instanceof Answer.Graded graded && !graded.grade().isCutShort()) {
      Posed key = new Posed(graded.position(), graded.toPlay());
      Grade old = wanted.contains(key) ? grades.put(key, graded.grade()) : null;
      if (old != null && !old.equals(graded.grade())) {
        ambiguous.add(key);
      }
    } else if (answer instanceof Answer.Searched searched && !searched.isUnknown()) {
      Solution proof = searched.solution();
      Posed key = new Posed(proof.position(), proof.toPlay());
      Solution old =
          wanted.contains(key) && searched.after().isEmpty() ? proofs.put(key, proof) : null;
      if (old != null && Collections.disjoint(target(old), target(proof))) {
        ambiguous.add(key);
      }
    }
  }

  private static List<Point> target(Solution proof) {
    return Objects.requireNonNull(proof.stake(), "a proof has a stake").target();
  }

  /** A stored board has no ko point. */
  private static Posed key(Problem problem) {
    return new Posed(problem.position().without(List.of()), problem.toPlay());
  }
}
