package org.nakade.problem;

import java.util.ArrayList;
import java.util.List;
import org.nakade.go.Colour;
import org.nakade.sgf.Fault;
import org.nakade.sgf.SgfNode;

/**
 * A problem while its nodes are being read.
 *
 * @param start the node at which it starts, for messages
 */
record Draft(Stones stones, Hints hints, SgfNode start) {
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

  /** The finished problem, given the first moves of its recorded answers. */
  Reading posed(List<Move> firstMoves) {
    Fault fault = stones.checked(start.place()).fault();
    if (fault != null) {
      return new Reading.Broken(fault);
    }
    List<String> assumptions = new ArrayList<>();
    if (hints.lastMover() != null) {
      assumptions.add("The problem is the position after the last move of the main line.");
    }
    Colour toPlay = toPlay(firstMoves.stream().map(Move::colour).distinct().toList(), assumptions);
    return new Reading.Posed(
        new Problem(
            stones.position(),
            toPlay,
            hints.goalOf(toPlay),
            hints.markedStones(stones.position()),
            List.copyOf(assumptions)));
  }

  private Colour toPlay(List<Colour> starters, List<String> assumptions) {
    Colour stated = hints.statedPlayer();
    if (starters.size() == 1 || (stated == null && !starters.isEmpty())) {
      Colour starter = starters.get(0);
      if (starter != stated) {
        String though = stated == null ? "" : ", though the file names " + stated.word();
        assumptions.add(starter.word() + " plays first, as in the recorded answer" + though + ".");
      }
      return starter;
    }
    if (stated == null) {
      assumptions.add("The file does not say who plays first; Black is assumed.");
      return Colour.BLACK;
    }
    return stated;
  }
}
