package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.search.Budget;
import org.nakade.tsumego.Solution.Stake;
import org.nakade.tsumego.Solution.Unknown;
import org.nakade.tsumego.Solution.Verdict;
import org.nakade.tsumego.Study.Answer;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.Margin;

/**
 * One position of an {@link Inquiry}, with its side to move. It is immutable, but shares its
 * solver's table, so only one thread may use it at a time. Null or nothing means not proved: the
 * budget ran out, or the position is too open for a frame.
 */
public final class Spot {
  private final Framer framer;
  private final Margin margin;
  private final Studies studies;
  private final @Nullable Scene scene;

  Spot(Framer framer, Margin margin, Studies studies) {
    this(framer, margin, studies, framer.frame(margin).map(Scene::at).orElse(null));
  }

  private Spot(Framer framer, Margin margin, Studies studies, @Nullable Scene scene) {
    this.framer = framer;
    this.margin = margin;
    this.studies = studies;
    this.scene = scene;
  }

  public Position position() {
    return framer.task().userPosition();
  }

  public Colour toPlay() {
    return framer.task().toPlay();
  }

  public Colour defender() {
    return framer.group().defender();
  }

  public Margin margin() {
    return margin;
  }

  /** The stones at stake that are left, and the region; null if the position is too open. */
  public @Nullable Stake stake() {
    return scene == null ? null : framer.stake(scene.frame());
  }

  /** Sentences on what its frame takes for granted. */
  public List<String> assumptions() {
    return scene == null ? List.of() : Wording.assumptions(framer, scene.frame(), false);
  }

  /** Whether the defender has safe stones beyond the region to link up with. */
  public boolean hasFriends() {
    return scene != null && scene.frame().hasFriends();
  }

  /** The position after the side to move passes or plays on an empty point, even in a ko. */
  public Spot after(Point move) {
    Framer next = framer.after(move);
    Scene followed =
        scene == null ? null : scene.following(framer.task(), next.task(), defender(), studies);
    return followed == null
        ? new Spot(next, margin, studies)
        : new Spot(next, margin, studies, followed);
  }

  /** The position after a line; where one side moves twice, the other passes in between. */
  public Spot after(List<Play> line) {
    Spot spot = this;
    for (Play play : line) {
      spot = spot.startedBy(play.colour()).after(play.point());
    }
    return spot;
  }

  /** The same stones with this side to move. */
  public Spot startedBy(Colour side) {
    return side == toPlay() ? this : after(Point.PASS);
  }

  /** The same position in a frame of its own, which takes in what the line has weakened. */
  public Spot reframed(Margin other) {
    return new Spot(framer, other, studies);
  }

  /** The same, where the defender also lives with a stone that was played during the line. */
  public Spot withNewStonesAtStake() {
    return new Spot(framer.withNewStonesAtStake(), margin, studies);
  }

  /** The defender's fate with best play. */
  public @Nullable Outcome outcome(Budget budget) {
    return study()
        .map(study -> Finding.of(study, defenderMoves(), NO_MOVE, budget).outcome())
        .orElse(null);
  }

  /** Whether a side gets at least this outcome, as that side sees it. */
  public @Nullable Boolean gets(Colour side, Outcome outcome, Budget budget) {
    boolean defends = side == defender();
    return Finding.isWorst(outcome, defends)
        ? Boolean.TRUE
        : wins(side, Finding.toReach(outcome, defends), budget);
  }

  /** Whether a side wins a question. */
  public @Nullable Boolean wins(Colour side, Question question, Budget budget) {
    return study()
        .map(study -> study.ask(question, defenderMoves(), budget).wins())
        .map(moverWins -> moverWins == (side == toPlay()))
        .orElse(null);
  }

  /** In a ko, the fewest threats with which the defender wins; below zero the attacker's. */
  public @Nullable Integer koThreshold(Budget budget) {
    return study()
        .map(study -> new KoGrader(study, defenderMoves(), budget).threshold())
        .map(threshold -> threshold.isPresent() ? threshold.getAsInt() : null)
        .orElse(null);
  }

  /**
   * The hardest question that the side to move wins, given the proved outcome, which is not its
   * worst. Best play goes on winning it; in a ko, that is play which needs no more threats.
   */
  public @Nullable Question bar(Outcome outcome, Budget budget) {
    if (outcome != Outcome.KO) {
      return Finding.toReach(outcome, defenderMoves());
    }
    Integer threshold = koThreshold(budget);
    return threshold == null ? null : Holds.ofKo(threshold).by(defenderMoves());
  }

  /** The whole answer, in this frame alone. */
  public Verdict solve(boolean allMoves, Budget budget) {
    Study study = study().orElse(null);
    if (study == null) {
      return new Unknown(Wording.TOO_OPEN, null);
    }
    Finding finding = Finding.of(study, defenderMoves(), NO_MOVE, budget);
    Reading reading = new Reading(framer, margin, study, finding, null, false).withIfPass(budget);
    return new Explainer(reading, studies, budget).verdict(allMoves);
  }

  /** The legal moves in the region, the likeliest first, but for retaking a ko at once. */
  public List<Point> candidates() {
    return study()
        .map(study -> points(study, study.candidates(moversHope(), defenderMoves())))
        .orElse(List.of());
  }

  /** A move with which the side to move wins a question, unless it needs none or has none. */
  public @Nullable Point winningMove(Question question, Budget budget) {
    Study study = study().orElse(null);
    Answer answer = study == null ? null : study.ask(question, defenderMoves(), budget);
    return study == null || answer == null || !answer.isWin() || answer.move() == NO_MOVE
        ? null
        : points(study, answer.move()).get(0);
  }

  /**
   * Best play from here, given the proved outcome, sides alternating: the loser resists for as long
   * as that needs answers, and a ko's line ends where it is taken. Empty once all is settled.
   */
  public List<Point> line(Outcome outcome, Budget budget) {
    Study study = study().orElse(null);
    if (study == null) {
      return List.of();
    }
    Holds holds = Holds.of(outcome, study, defenderMoves(), budget);
    List<Integer> line =
        new MainLine(study, holds, budget).play(defenderMoves(), NO_MOVE, outcome == Outcome.KO);
    return points(study, line.stream().mapToInt(move -> move).toArray());
  }

  private Question moversHope() {
    return defenderMoves() ? Question.LIVES : Question.AVOIDS_DEATH;
  }

  private boolean defenderMoves() {
    return framer.defenderMoves();
  }

  private List<Point> points(Study study, int... moves) {
    return framer.task().userPoints(IntStream.of(moves).mapToObj(study::point).toList());
  }

  private Optional<Study> study() {
    return Optional.ofNullable(scene).map(known -> known.enter(studies));
  }
}
