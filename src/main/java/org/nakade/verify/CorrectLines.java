package org.nakade.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Variation;
import org.nakade.search.Budget;
import org.nakade.tsumego.Outcome;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.Rounds;
import org.nakade.tsumego.Solution.Stake;
import org.nakade.tsumego.Spot;
import org.nakade.verify.Finding.Kind;
import org.nakade.verify.Finding.Severity;

/** Proves that each of the solver's moves on a correct line keeps what was there to be had. */
final class CorrectLines {
  private final Premise premise;
  private final Role role;
  private final Spots spots;
  private final Evidence evidence;
  private final Budget whole;
  private final List<Variation> moves;
  private final Map<Variation, Finding> findings = new HashMap<>();

  /** Errors that two frames agree on. Each counts if the wide frame does not finish. */
  private final Map<Variation, Finding> standbys = new HashMap<>();

  private final Map<Variation, Outcome> aims = new HashMap<>();
  private final Map<Variation, String> doubts = new HashMap<>();

  CorrectLines(Premise premise, Lines lines, Spots spots, Budget whole) {
    this.premise = premise;
    this.role = premise.role();
    this.spots = spots;
    this.evidence = new Evidence(premise, whole);
    this.whole = whole;
    moves =
        lines.correct().stream()
            .filter(move -> move.parent() != null && move.play().colour() == role.colour())
            .toList();
    Rounds rounds = new Rounds();
    for (Variation move : moves) {
      doubts.put(move, Messages.NOT_PROVED);
      rounds.add(part -> check(move, part));
    }
    rounds.run(whole);
    standbys.forEach(
        (move, finding) -> {
          if (doubts.remove(move) != null) {
            findings.put(move, finding);
          }
        });
  }

  /** In file order, and of each kind only the first on a line. */
  List<Finding> findings() {
    List<Finding> first = new ArrayList<>();
    for (Variation move : moves) {
      Finding finding = findings.get(move);
      Finding earlier = findingBefore(move);
      if (finding != null && (earlier == null || isGraver(finding, earlier))) {
        first.add(finding);
      }
    }
    return first;
  }

  /** A sentence on the first line that was neither proved nor refuted; null if there is none. */
  @Nullable String doubt() {
    return moves.stream()
        .filter(move -> doubts.containsKey(move) && !followsError(move))
        .findFirst()
        .map(
            move ->
                evidence.messages().doubt(move.line(), Objects.requireNonNull(doubts.get(move))))
        .orElse(null);
  }

  /** What the solver can get before this move, if the move was proved to get it too. */
  @Nullable Outcome keptBy(Variation move) {
    return aims.get(move);
  }

  private boolean check(Variation move, Budget budget) {
    if (followsError(move) || followsKoThreat(move)) {
      doubts.remove(move);
      return true;
    }
    Spot after = spots.after(move);
    Outcome aim = premise.outcome();
    Boolean keeps = after.gets(role.colour(), aim, budget);
    if (Boolean.TRUE.equals(keeps) && aim != role.best()) {
      aim = bestBefore(move, budget);
      keeps = aim == null ? null : after.gets(role.colour(), aim, budget);
    }
    if (aim == null || keeps == null) {
      return false;
    } else if (keeps) {
      aims.put(move, aim);
      doubts.remove(move);
      return true;
    }
    doubts.put(move, Messages.NOT_CONFIRMED);
    return appeal(move, aim, budget);
  }

  /** The opponent's moves in a line need not be the best, so there may be more to be had. */
  private @Nullable Outcome bestBefore(Variation move, Budget budget) {
    for (Outcome hope : role.hopes()) {
      if (hope == premise.outcome()) {
        break;
      }
      Boolean gets = spots.before(move).gets(role.colour(), hope, budget);
      if (gets == null || gets) {
        return gets == null ? null : hope;
      }
    }
    return premise.outcome();
  }

  private boolean appeal(Variation move, Outcome aim, Budget budget) {
    Spot after = spots.after(move);
    Appeal heard = Appeal.hear(after, budget);
    if (heard == null) {
      standBy(move, aim);
      return false;
    }
    standbys.remove(move);
    Appeal appeal = role.prefers(aim, heard.outcome()) ? heard.inFavourOf(role, whole) : heard;
    if (!role.prefers(aim, appeal.outcome())) {
      doubts.remove(move);
      return true;
    }
    if (role.defends() && livesWithNewStones(appeal)) {
      doubts.put(move, Messages.OTHER_STONES);
      return true;
    }
    Spot better = aim == premise.outcome() ? null : Appeal.widened(spots.before(move));
    Boolean isToBeHad = better == null ? Boolean.TRUE : better.gets(role.colour(), aim, budget);
    if (isToBeHad == null) {
      return false;
    } else if (isToBeHad) {
      Point instead = evidence.moveThatGets(better == null ? spots.before(move) : better, aim);
      findings.put(move, evidence.shortfall(kindOf(appeal, aim), move, appeal, aim, instead));
    }
    doubts.remove(move);
    return true;
  }

  /** Only for an outright failure, and where another recorded answer shows that the frame suits. */
  private void standBy(Variation move, Outcome aim) {
    if (standbys.containsKey(move) || !premise.fits() || aim != premise.outcome()) {
      return;
    }
    Appeal agreed = Appeal.inBothNarrowFrames(spots.after(move), role, whole);
    if (agreed != null && !(role.defends() && livesWithNewStones(agreed))) {
      Point instead = evidence.moveThatGets(spots.before(move), aim);
      standbys.put(move, evidence.shortfall(Kind.CORRECT_LINE_FAILS, move, agreed, aim, instead));
    }
  }

  private Kind kindOf(Appeal appeal, Outcome aim) {
    if (role.fails(appeal.outcome())) {
      return Kind.CORRECT_LINE_FAILS;
    }
    return appeal.outcome() == Outcome.SEKI && aim == Outcome.ALIVE
        ? Kind.CORRECT_LINE_ONLY_SEKI
        : Kind.CORRECT_LINE_ONLY_KO;
  }

  /** A line may give up all the first stones and live with those that it played. */
  private boolean livesWithNewStones(Appeal appeal) {
    Spot generous = appeal.spot().withNewStonesAtStake();
    Outcome outcome = Appeal.modestly(whole, generous::outcome);
    return outcome != null && role.prefers(outcome, appeal.outcome());
  }

  /** Once a ko is being fought elsewhere, who wins it is no matter of this group's. */
  private boolean followsKoThreat(Variation move) {
    Stake stake = premise.start().stake();
    if (premise.outcome() != Outcome.KO || stake == null) {
      return false;
    }
    boolean wasTaken = false;
    for (Variation at : path(move)) {
      if (wasTaken && !stake.region().contains(at.play().point())) {
        return true;
      }
      wasTaken = spots.after(at).position().koPoint() != null;
    }
    return false;
  }

  private boolean followsError(Variation move) {
    Finding earlier = findingBefore(move);
    return earlier != null && earlier.severity() == Severity.ERROR;
  }

  /** The gravest finding earlier on the line. */
  private @Nullable Finding findingBefore(Variation move) {
    Finding gravest = null;
    for (Variation at = move.parent(); at != null; at = at.parent()) {
      Finding finding = findings.get(at);
      gravest =
          finding == null || (gravest != null && isGraver(gravest, finding)) ? gravest : finding;
    }
    return gravest;
  }

  private static boolean isGraver(Finding one, Finding other) {
    return one.severity().compareTo(other.severity()) < 0;
  }

  private static List<Variation> path(Variation move) {
    List<Variation> path = new ArrayList<>();
    for (Variation at = move; at != null && at.parent() != null; at = at.parent()) {
      path.add(0, at);
    }
    return path;
  }
}
