package org.nakade.tsumego.proof;

import java.util.List;
import java.util.stream.Stream;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.tactics.Losses;
import org.nakade.tsumego.tactics.Patience;
import org.nakade.tsumego.tactics.Tactic;
import org.nakade.tsumego.tactics.TacticGame;

/**
 * A position of a tactic, and how patiently it is read.
 *
 * @param tactic as it stands at the start of the problem, in the standard orientation
 */
public record TacticPath(OrientedProblem oriented, Tactic tactic, Losses losses, Margin margin) {
  /** At the position that the problem poses. */
  public static TacticPath of(OrientedProblem posed, Tactic tactic) {
    return new TacticPath(posed, tactic, Losses.NONE, Margin.TIGHT);
  }

  static Patience patienceOf(Margin margin) {
    return Patience.STEPS.get(margin.ordinal());
  }

  public Patience patience() {
    return patienceOf(margin);
  }

  public TacticPath within(Margin other) {
    return new TacticPath(oriented, tactic, losses, other);
  }

  /** One move on, which is given as the user sees it. */
  public TacticPath after(Point move) {
    OrientedProblem next = oriented.after(move);
    Losses later = losses.after(tactic, oriented.position(), next.lastMove(), next.position());
    return new TacticPath(next, tactic, later, margin);
  }

  public boolean defenderMoves() {
    return oriented.toPlay() == tactic.defender();
  }

  /** Its prover, at this position. */
  public TacticProver enter(ProverCache provers) {
    TacticProver prover = provers.of(oriented.start(), tactic, margin);
    prover.goTo(oriented.position(), losses);
    return prover;
  }

  /** The liberties that save a hunted chain. */
  public int enoughFor(Point stone) {
    return patience().enough(oriented.start(), stone);
  }

  /** The stones at stake that are left, and the points near them, as the user sees them. */
  public Solution.Stake stake(ProverCache provers) {
    TacticGame game = enter(provers).game();
    game.ask(Question.capture(0), defenderMoves());
    List<Point> target = chainsOf(tactic.defender());
    List<Point> rival = chainsOf(tactic.defender().opponent());
    List<Point> near = tactic.kind() == StakeKind.LINK ? game.corridor() : game.surroundings();
    List<Point> region =
        Stream.of(oriented.userPoints(near), target, rival)
            .flatMap(List::stream)
            .distinct()
            .sorted()
            .toList();
    boolean takesOne =
        tactic.kind() == StakeKind.CAPTURE && tactic.stones().size() > 1 && !tactic.needsAll();
    return new Solution.Stake(tactic.defender(), target, region, tactic.kind(), rival, takesOne);
  }

  private List<Point> chainsOf(Colour side) {
    Position position = oriented.position();
    return tactic.stones().stream()
        .filter(stone -> !losses.captured().contains(stone) && position.at(stone) == side)
        .flatMap(stone -> position.chain(stone).stream())
        .map(oriented::userPoint)
        .distinct()
        .sorted()
        .toList();
  }
}
