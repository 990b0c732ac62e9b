package org.nakade.problem;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.sgf.Fault;
import org.nakade.sgf.SgfNode;

/**
 * A problem while its nodes are being read.
 *
 * @param start the node at which it starts, for messages
 */
record Draft(Stones stones, Hints hints, SgfNode start) {
  /** Every assumption about the first player holds these words, and no other does. */
  static final String PLAYS_FIRST = " plays first";

  /** With the node's set-up and hints, but not its move. */
  Draft including(SgfNode node) {
    return new Draft(stones.setUp(node), hints.including(node), start);
  }

  /** With the node's move too. Earlier hints were about an earlier position. */
  Draft playing(SgfNode node) {
    Move move = Move.in(node);
    if (move == null) {
      return including(node);
    }
    return new Draft(
        stones.setUp(node).play(move), Hints.after(move.colour()).including(node), start);
  }

  /** The finished problem, where it has no answers. */
  Reading posed(SgfNode gameTree, SgfNode last) {
    return posed(gameTree, last, List.of(), null);
  }

  /** The finished problem, given the first moves of its answers and any damage among them. */
  Reading posed(
      SgfNode gameTree, SgfNode last, List<Move> firstMoves, @Nullable Fault laterDamage) {
    Fault fault = stones.checked(start.place()).fault();
    if (fault != null) {
      return new Reading.Broken(fault);
    }
    List<String> assumptions = new ArrayList<>();
    if (hints.lastMover() != null) {
      assumptions.add("The problem is the position after the last move of the main line.");
    }
    if (laterDamage != null) {
      assumptions.add("The file is damaged after the position, at " + laterDamage + ".");
    }
    Colour toPlay = toPlay(firstMoves.stream().map(Move::colour).distinct().toList(), assumptions);
    return new Reading.Posed(
        new Problem(
            stones.position(),
            toPlay,
            hints.goalOf(toPlay),
            hints.markedStones(stones.position()),
            List.copyOf(assumptions)),
        new AnswerTree(gameTree, start, last, null, null));
  }

  private Colour toPlay(List<Colour> starters, List<String> assumptions) {
    Colour stated = hints.statedPlayer();
    if (starters.size() == 1 || (stated == null && !starters.isEmpty())) {
      Colour starter = starters.get(0);
      if (starter != stated) {
        String though = stated == null ? "" : ", though the file names " + stated.word();
        assumptions.add(
            starter.word() + PLAYS_FIRST + ", as in the recorded answer" + though + ".");
      }
      return starter;
    }
    if (stated == null) {
      assumptions.add("The file does not say who" + PLAYS_FIRST + "; Black is assumed.");
      return Colour.BLACK;
    }
    return stated;
  }
}
