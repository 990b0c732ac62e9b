package org.nakade.problem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nakade.sgf.SgfNode;

/** Finds where the problems of one game tree start and end. docs/files.md gives the rules. */
final class ProblemFinder {
  /**
   * A node that is still to be looked at.
   *
   * @param stones the board before it
   * @param heading what the nodes above it said, or null where it lies in a problem's answers
   */
  private record Visit(SgfNode node, Stones stones, @Nullable Hints heading) {}

  private final Deque<Visit> toVisit = new ArrayDeque<>();
  private final List<Reading> readings = new ArrayList<>();

  private final SgfNode root;

  private ProblemFinder(SgfNode root) {
    this.root = root;
  }

  /** At least one reading, in file order. */
  static List<Reading> find(SgfNode root) {
    ProblemFinder finder = new ProblemFinder(root);
    finder.toVisit.push(new Visit(root, Stones.NONE, Hints.NONE));
    while (!finder.toVisit.isEmpty()) {
      finder.visit(finder.toVisit.pop());
    }
    if (finder.readings.isEmpty()) {
      finder.readings.add(new Draft(Stones.NONE.setUp(root), Hints.NONE, root).posed(root, root));
    }
    return finder.readings;
  }

  private void visit(Visit visit) {
    SgfNode node = visit.node();
    Stones stones = visit.stones();
    if (visit.heading() != null) {
      readOpening(node, stones, visit.heading());
    } else if (isRoot(node)) {
      readOpening(node, Stones.NONE, Hints.NONE);
    } else if (stones.areClearedBy(node)) {
      if (anyBelow(node, Stones::areAddedBy, ProblemFinder::isMoveless)) {
        readOpening(node, Stones.on(stones.size()), Hints.NONE);
      }
    } else {
      visitAnswers(node, stones.setUp(node));
    }
  }

  /** Reads a node that is reached with no stones on the board. */
  private void readOpening(SgfNode node, Stones before, Hints heading) {
    Draft draft = new Draft(before, heading, node).including(node);
    Move move = Move.in(node);
    if (Stones.areAddedBy(node)) {
      readSetUp(draft, node);
    } else if (move != null && !move.isPass(draft.stones().size())) {
      readMainLine(new Draft(before, heading, node), node);
    } else if (node.children().isEmpty()) {
      if (draft.stones().fault() != null) {
        readings.add(draft.posed(root, node));
      }
    } else {
      push(variationsToRead(node), draft.stones(), draft.hints());
    }
  }

  /** Variations are problems where some have stones of their own; otherwise there is one line. */
  private static List<SgfNode> variationsToRead(SgfNode node) {
    List<SgfNode> children = node.children();
    if (children.size() == 1 || anyBelow(node, Stones::areAddedBy, ProblemFinder::isMoveless)) {
      return children;
    }
    return children.stream()
        .filter(child -> anyBelow(child, next -> !isMoveless(next), next -> true))
        .limit(1)
        .toList();
  }

  private void readSetUp(Draft first, SgfNode start) {
    Draft draft = first;
    SgfNode node = start;
    while (isMoveless(node) && node.children().size() == 1) {
      SgfNode next = node.children().get(0);
      if (!isMoveless(next) || startsAnother(next, draft.stones())) {
        break;
      }
      node = next;
      draft = draft.including(node);
    }
    SgfNode last = node;
    Stones stones = draft.stones();
    // Looking no further than the next problem keeps a long line of problems linear.
    Predicate<SgfNode> mayStartAnother = next -> next != last && (next.has("AE") || isRoot(next));
    SgfNode damaged = firstBelow(last, next -> next.damage() != null, mayStartAnother.negate());
    readings.add(
        draft.posed(
            root, last, firstMoves(last, stones), damaged == null ? null : damaged.damage()));
    if (anyBelow(last, mayStartAnother, next -> true)) {
      visitAnswers(last, stones);
    }
  }

  private void readMainLine(Draft empty, SgfNode start) {
    Draft draft = empty.playing(start);
    SgfNode node = start;
    while (!node.children().isEmpty()) {
      SgfNode next = node.children().get(0);
      if (isRoot(next)) {
        toVisit.push(new Visit(next, Stones.NONE, null));
        break;
      }
      node = next;
      draft = draft.playing(node);
    }
    readings.add(draft.posed(root, node));
  }

  private void visitAnswers(SgfNode node, Stones stones) {
    Move move = Move.in(node);
    push(node.children(), move == null ? stones : stones.play(move), null);
  }

  private void push(List<SgfNode> nodes, Stones stones, @Nullable Hints heading) {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      toVisit.push(new Visit(nodes.get(i), stones, heading));
    }
  }

  /** The first move of each answer, passes aside. A variation with other stones is no answer. */
  private static List<Move> firstMoves(SgfNode last, Stones stones) {
    List<Move> moves = new ArrayList<>();
    Deque<SgfNode> open = new ArrayDeque<>(List.of(last));
    while (!open.isEmpty()) {
      SgfNode node = open.removeFirst();
      Move move = Move.in(node);
      if (move == null) {
        node.children().stream()
            .filter(child -> !isMoveless(child) || !Stones.areAddedBy(child))
            .filter(child -> !startsAnother(child, stones))
            .forEach(open::addLast);
      } else if (!move.isPass(stones.size())) {
        moves.add(move);
      }
    }
    return moves;
  }

  static boolean startsAnother(SgfNode node, Stones stones) {
    return isRoot(node) || stones.areClearedBy(node);
  }

  /** A game tree looks like a variation of the one before it where that one was never closed. */
  private static boolean isRoot(SgfNode node) {
    return (node.has("GM") || node.has("FF")) && Stones.areAddedBy(node);
  }

  private static boolean isMoveless(SgfNode node) {
    return Move.in(node) == null;
  }

  private static boolean anyBelow(
      SgfNode top, Predicate<SgfNode> wanted, Predicate<SgfNode> passable) {
    return firstBelow(top, wanted, passable) != null;
  }

  /** The nearest wanted node at or below {@code top}, going on only from passable nodes. */
  private static @Nullable SgfNode firstBelow(
      SgfNode top, Predicate<SgfNode> wanted, Predicate<SgfNode> passable) {
    Deque<SgfNode> open = new ArrayDeque<>(List.of(top));
    while (!open.isEmpty()) {
      SgfNode node = open.removeFirst();
      if (wanted.test(node)) {
        return node;
      }
      if (passable.test(node)) {
        open.addAll(node.children());
      }
    }
    return null;
  }
}
