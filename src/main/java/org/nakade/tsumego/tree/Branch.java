package org.nakade.tsumego.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Play;
import org.nakade.tsumego.Outcome;

/** One move of a solution tree, or its start, with the moves that follow. */
public final class Branch {
  private final @Nullable Play play;
  private final boolean isCorrect;
  private final Outcome outcome;
  private final List<Branch> children = new ArrayList<>();

  Branch(@Nullable Play play, boolean isCorrect, Outcome outcome) {
    this.play = play;
    this.isCorrect = isCorrect;
    this.outcome = outcome;
  }

  /** The start has none. */
  public Play play() {
    return Objects.requireNonNull(play, "the start has no move");
  }

  /** Whether the solver has made no mistake so far. */
  public boolean isCorrect() {
    return isCorrect;
  }

  /** The defender's proved fate from here. */
  public Outcome outcome() {
    return outcome;
  }

  /** The correct ones first, and the main line first of all. */
  public List<Branch> children() {
    return children.stream().sorted(Comparator.comparing(child -> !child.isCorrect)).toList();
  }

  Branch then(Play next, boolean staysCorrect, Outcome fate) {
    Branch child = new Branch(next, staysCorrect, fate);
    children.add(child);
    return child;
  }

  void remove(Branch child) {
    children.remove(child);
  }
}
