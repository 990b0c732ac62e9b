package org.nakade.tsumego;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.advice.TacticAudit;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.explain.SolutionBuilder;
import org.nakade.tsumego.explain.TacticWording;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.guess.Guesser;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.proof.TacticLadder;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.proof.TacticProver;
import org.nakade.tsumego.proof.TacticResult;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.OrientedProblem;

/** A position of a capture, a link or a race. Its margin says how patiently it is read. */
final class TacticalPosition extends FightPosition {
  private final TacticPath path;
  private final ProverCache provers;

  TacticalPosition(TacticPath path, ProverCache provers) {
    this.path = path;
    this.provers = provers;
  }

  @Override
  public Colour defender() {
    return path.tactic().defender();
  }

  @Override
  public StakeKind kind() {
    return path.tactic().kind();
  }

  @Override
  public Margin margin() {
    return path.margin();
  }

  @Override
  public Solution.Stake stake() {
    return path.stake(provers);
  }

  @Override
  public List<String> assumptions() {
    return TacticWording.assumptions(path);
  }

  /** Any of its stones on the board may be one. */
  @Override
  public boolean hasFriends() {
    return true;
  }

  @Override
  public FightPosition after(Point move) {
    return new TacticalPosition(path.after(move), provers);
  }

  @Override
  public FightPosition reframed(Margin other) {
    return new TacticalPosition(path.within(other), provers);
  }

  @Override
  public FightPosition withNewStonesAtStake() {
    return this;
  }

  @Override
  public @Nullable ConfirmedOutcome confirm(Scrutiny scrutiny, Budget budget) {
    Scrutiny usual = scrutiny == Scrutiny.WIDEST ? Scrutiny.WIDE : scrutiny;
    return confirmed(
        TacticLadder.climb(path, null, Margin.WIDEST, (any, part) -> usual, provers, budget));
  }

  @Override
  public @Nullable ConfirmedOutcome climb(
      @Nullable Point hint,
      Margin top,
      BiFunction<ConfirmedOutcome, Budget, @Nullable Scrutiny> sceptic,
      Budget budget) {
    return confirmed(
        TacticLadder.climb(
            path,
            hint == null ? null : oriented().turned(hint),
            top,
            (result, part) ->
                sceptic.apply(
                    Objects.requireNonNull(confirmed(new TacticLadder(result, true))), part),
            provers,
            budget));
  }

  @Override
  public Solution.Verdict solve(boolean allMoves, Budget budget) {
    return verdict(
        new TacticLadder(TacticResult.read(path, null, provers, budget), true), allMoves, budget);
  }

  /** The whole answer, given how this position was read. */
  Solution.Verdict verdict(TacticLadder ladder, boolean allMoves, Budget budget) {
    TacticResult result = ladder.result();
    Fate outcome = ladder.outcome();
    if (outcome == null) {
      boolean isDeep = provers.limitsDepth() && !budget.isSpent();
      return Guesser.unknown(TacticWording.unproved(result, isDeep), List.of(result), budget);
    }
    ConfirmedOutcome passed =
        result.gainsNothing()
            ? confirmed(ladder)
            : Budgets.<@Nullable ConfirmedOutcome>spend(
                budget,
                Budgets.STEP_SHARE,
                Budget.ANY_NODES,
                part ->
                    new TacticalPosition(result.path(), provers)
                        .after(Point.PASS)
                        .confirm(Scrutiny.NONE, part));
    Fate ifPass = passed == null || !passed.isTrusted() ? null : passed.outcome();
    return new SolutionBuilder(result, ifPass, provers, budget)
        .verdict(allMoves, TacticWording.extent(ladder));
  }

  @Override
  AuditResult audit(Question question, boolean defenderWins, @Nullable Point first, Budget budget) {
    TacticAudit audit = new TacticAudit(path, first, question, defenderWins, provers);
    return resultOf(audit.run(budget), audit::point);
  }

  @Override
  OrientedProblem oriented() {
    return path.oriented();
  }

  @Override
  Optional<TacticProver> prover() {
    return Optional.of(path.enter(provers));
  }

  private @Nullable ConfirmedOutcome confirmed(TacticLadder ladder) {
    Fate outcome = ladder.result().bounds().outcome();
    return outcome == null
        ? null
        : new ConfirmedOutcome(
            new TacticalPosition(ladder.result().path(), provers),
            outcome,
            ladder.confirmedIn(),
            /* isDisputed= */ false,
            ladder.isTrusted(),
            /* isTooOpen= */ false,
            ladder.result().userMove());
  }
}
