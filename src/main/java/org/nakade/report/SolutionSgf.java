package org.nakade.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.nakade.go.Colour;
import org.nakade.problem.SgfMoves;
import org.nakade.problem.answers.Marks;
import org.nakade.sgf.SgfNode;
import org.nakade.sgf.SgfValue;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.tree.SolutionTree;

/** A solution tree as SGF, marked by one of the conventions that sites and apps read. */
public final class SolutionSgf {
  private final Marks marks;
  private final Colour solver;
  private final Solution.Stake stake;
  private final Set<SolutionTree> omitted;

  private SolutionSgf(Marks marks, Colour solver, Solution.Stake stake, Set<SolutionTree> omitted) {
    this.omitted = omitted;
    this.marks = marks;
    this.solver = solver;
    this.stake = stake;
  }

  public static void write(Solution solution, SolutionTree tree, Marks marks, OutputStream out)
      throws IOException {
    Solution.Stake stake = Objects.requireNonNull(solution.stake(), "a proof has a stake");
    Colour solver = solution.toPlay();
    boolean defends = solver == stake.defender();
    SgfNode root = SgfMoves.pose(SgfNode.newRoot(), solution.position(), solver);
    SgfMoves.setPoints(root, "MA", stake.stones());
    String goal =
        switch (tree.outcome()) {
          case KO -> "get a ko";
          case SEKI -> defends && stake.kind() == StakeKind.LIFE ? "live" : "make a seki";
          case ALIVE, DEAD -> TaskWords.task(stake.goalOf(solver));
        };
    root.set("C", solver.word() + " to play and " + goal + ".");
    if (marks == Marks.STATUS) {
      root.set("G", defends ? "LIVE" : "KILL");
    }
    Set<SolutionTree> omitted =
        marks == Marks.STATUS || marks == Marks.PLUS
            ? Transpositions.misleadingMoves(solution.position(), tree, new Role(solver, defends))
            : Set.of();
    new SolutionSgf(marks, solver, stake, omitted).addChildren(root, tree);
    SealedSgf.write(root, out);
  }

  private void addChildren(SgfNode node, SolutionTree branch) {
    List<SolutionTree> children = movesAfter(branch);
    for (SolutionTree child : children) {
      SgfNode next = SgfMoves.play(node, child.play());
      if (branch.isCorrect() && child.play().colour() == solver) {
        markChoice(next, child);
      }
      if (movesAfter(child).isEmpty()) {
        markEnd(next, child);
      }
      if (marks == Marks.RIGHT && child.play().colour() != solver && children.size() > 1) {
        // goproblems.com always plays the first defence, unless it is given a choice.
        SgfValue comment = next.given("C");
        next.set("C", comment == null ? "CHOICE" : comment.text() + " CHOICE");
      }
      addChildren(next, child);
    }
  }

  private List<SolutionTree> movesAfter(SolutionTree branch) {
    return branch.children().stream().filter(child -> !omitted.contains(child)).toList();
  }

  private void markChoice(SgfNode node, SolutionTree move) {
    if (marks == Marks.TE_BM) {
      node.set(move.isCorrect() ? "TE" : "BM", "1");
    } else if (marks == Marks.WV && !move.isCorrect()) {
      node.set("WV", "");
    } else if (marks == Marks.TRIANGLE && !move.isCorrect()) {
      SgfMoves.setPoints(node, "TR", List.of(move.play().point()));
    }
  }

  /** Whatever the convention, the comment says it in words too, for people. */
  private void markEnd(SgfNode node, SolutionTree end) {
    String comment =
        (end.isCorrect() ? "Correct. " : "Wrong. ")
            + Sentences.capitalised(stake.clause(end.outcome()))
            + ".";
    if (marks == Marks.STATUS) {
      node.set("S", end.outcome().name());
    } else if (end.isCorrect() && marks == Marks.TE_BM) {
      // WGo.js looks only at the last move of a line, which in a ko may be the opponent's.
      node.set("TE", "1");
    } else if (end.isCorrect() && marks == Marks.GB) {
      node.set("GB", "1");
    } else if (end.isCorrect() && marks == Marks.RIGHT) {
      comment += " RIGHT";
    } else if (end.isCorrect() && marks == Marks.PLUS) {
      comment = "+ " + comment;
    }
    node.set("C", comment);
  }
}
