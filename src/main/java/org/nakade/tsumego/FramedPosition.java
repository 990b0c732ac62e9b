package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.tsumego.advice.FrameAudit;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Stake;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.answer.Solution.Verdict;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.audit.Audit;
import org.nakade.tsumego.audit.Turn;
import org.nakade.tsumego.explain.SolutionBuilder;
import org.nakade.tsumego.explain.Wording;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.FrameLadder;
import org.nakade.tsumego.proof.FramePath;
import org.nakade.tsumego.proof.FrameProver;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.LadderResult;
import org.nakade.tsumego.proof.Obstacle;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.OrientedProblem;

/** A position of a fight for a group's life, which is read in frames. */
final class FramedPosition extends FightPosition {
  private final FrameBuilder frames;
  private final Margin margin;
  private final ProverCache provers;
  private final @Nullable FramePath path;

  FramedPosition(FrameBuilder frames, Margin margin, ProverCache provers) {
    this(frames, margin, provers, frames.frame(margin).map(FramePath::at).orElse(null));
  }

  FramedPosition(FrameResult result, ProverCache provers) {
    this(result.frames(), result.margin(), provers, result.path());
  }

  private FramedPosition(
      FrameBuilder frames, Margin margin, ProverCache provers, @Nullable FramePath path) {
    this.frames = frames;
    this.margin = margin;
    this.provers = provers;
    this.path = path;
  }

  @Override
  public Colour defender() {
    return frames.group().defender();
  }

  @Override
  public StakeKind kind() {
    return StakeKind.LIFE;
  }

  @Override
  public Margin margin() {
    return margin;
  }

  @Override
  public @Nullable Stake stake() {
    return path == null ? null : frames.stake(path.frame());
  }

  @Override
  public List<String> assumptions() {
    return path == null ? List.of() : Wording.assumptions(frames, path.frame());
  }

  @Override
  public boolean hasFriends() {
    return path != null && path.frame().hasFriends();
  }

  @Override
  public FightPosition after(Point move) {
    FrameBuilder next = frames.after(move);
    FramePath followed =
        path == null
            ? null
            : path.following(frames.oriented(), next.oriented(), defender(), provers);
    return followed == null
        ? new FramedPosition(next, margin, provers)
        : new FramedPosition(next, margin, provers, followed);
  }

  @Override
  public FightPosition reframed(Margin other) {
    return new FramedPosition(frames, other, provers);
  }

  @Override
  public FightPosition withNewStonesAtStake() {
    return new FramedPosition(frames.withNewStonesAtStake(), margin, provers);
  }

  @Override
  public @Nullable ConfirmedOutcome confirm(Scrutiny scrutiny, Budget budget) {
    FrameLadder ladder = new FrameLadder(frames, provers, Margin.WIDEST, (any, part) -> scrutiny);
    return path == null ? null : confirmed(ladder.climbFrom(path, margin, budget));
  }

  @Override
  public @Nullable ConfirmedOutcome climb(
      @Nullable Point hint,
      Margin top,
      BiFunction<ConfirmedOutcome, Budget, @Nullable Scrutiny> sceptic,
      Budget budget) {
    FrameLadder ladder =
        new FrameLadder(
            frames,
            provers,
            top,
            (result, part) ->
                sceptic.apply(
                    Objects.requireNonNull(
                        confirmed(
                            new LadderResult(
                                result,
                                List.of(result.margin()),
                                false,
                                null,
                                Obstacle.LIMIT,
                                false))),
                    part));
    return confirmed(ladder.climb(hint == null ? null : frames.oriented().turned(hint), budget));
  }

  @Override
  public Verdict solve(boolean allMoves, Budget budget) {
    FrameProver prover = prover().orElse(null);
    if (prover == null) {
      return new Unknown(Wording.TOO_OPEN, null);
    }
    OutcomeBounds bounds = OutcomeBounds.of(prover, defenderMoves(), NO_MOVE, budget);
    FrameResult result =
        new FrameResult(frames, margin, Objects.requireNonNull(path), prover, bounds);
    if (bounds.outcome() == null) {
      boolean isDeep = provers.limitsDepth() && !budget.isSpent();
      return new Unknown(Wording.unproved(result, isDeep), result.userMove());
    }
    return new SolutionBuilder(result, result.ifPass(budget), provers, budget)
        .verdict(allMoves, null);
  }

  @Override
  AuditResult audit(Question question, boolean defenderWins, @Nullable Point first, Budget budget) {
    FrameProver prover = prover().orElseThrow();
    Audit audit =
        new FrameAudit(
                Objects.requireNonNull(path),
                defenderMoves(),
                prover.move(first),
                question,
                defenderWins,
                provers)
            .run(budget);
    return resultOf(audit, cell -> cell == Turn.PASS ? Point.PASS : prover.point(cell));
  }

  @Override
  OrientedProblem oriented() {
    return frames.oriented();
  }

  @Override
  Optional<FrameProver> prover() {
    return Optional.ofNullable(path).map(known -> known.enter(provers));
  }

  private @Nullable ConfirmedOutcome confirmed(@Nullable LadderResult climbed) {
    Fate outcome = climbed == null ? null : climbed.result().bounds().outcome();
    return climbed == null || outcome == null
        ? null
        : new ConfirmedOutcome(
            new FramedPosition(climbed.result(), provers),
            outcome,
            climbed.confirmedIn(),
            climbed.isDisputed(),
            climbed.outcome() != null,
            climbed.outcome() == null && climbed.obstacle() != Obstacle.LIMIT,
            climbed.result().userMove());
  }
}
