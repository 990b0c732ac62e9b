package org.nakade.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nakade.problem.answers.Variation;
import org.nakade.search.Budget;
import org.nakade.search.Rounds;
import org.nakade.tsumego.ConfirmedOutcome;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Stake;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.region.Margin;
import org.nakade.verify.AnswerFinding.Kind;
import org.nakade.verify.AnswerFinding.Severity;

/** Proves that each of the solver's moves on a correct line keeps what was there to be had. */
final class CorrectLines {
  private final AnswerFit fit;
  private final Role role;

  /** Whether the stake is a tactic that was worked out from the lines themselves. */
  private final boolean isGuessed;

  private final LinePositions fights;
  private final FindingBuilder evidence;
  private final Budget whole;
  private final List<Variation> moves;
  private final Map<Variation, AnswerFinding> findings = new HashMap<>();

  /** Errors that the narrow frames show. Each counts if the wide frame does not finish. */
  private final Map<Variation, AnswerFinding> standbys = new HashMap<>();

  private final Map<Variation, Fate> aims = new HashMap<>();
  private final Map<Variation, String> doubts = new HashMap<>();

  CorrectLines(
      AnswerFit fit,
      boolean isGuessed,
      PlayableLines lines,
      LinePositions fights,
      FindingBuilder evidence,
      Budget whole) {
    this.fit = fit;
    this.isGuessed = isGuessed;
    this.role = fit.role();
    this.fights = fights;
    this.evidence = evidence;
    this.whole = whole;
    moves =
        lines.correct().stream()
            .filter(move -> move.parent() != null && move.play().colour() == role.colour())
            .toList();
    Rounds rounds = new Rounds();
    for (Variation move : moves) {
      doubts.put(move, FindingMessages.NOT_PROVED);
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
  List<AnswerFinding> findings() {
    List<AnswerFinding> first = new ArrayList<>();
    for (Variation move : moves) {
      AnswerFinding finding = findings.get(move);
      AnswerFinding earlier = findingBefore(move);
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
  @Nullable Fate keptBy(Variation move) {
    return aims.get(move);
  }

  private boolean check(Variation move, Budget budget) {
    if (followsError(move) || followsKoThreat(move)) {
      doubts.remove(move);
      return true;
    }
    FightPosition after = fights.after(move);
    Fate aim = fit.outcome();
    Boolean keeps = after.gets(role.colour(), aim, budget);
    if (Boolean.TRUE.equals(keeps) && aim != role.best()) {
      aim = bestBefore(move, budget);
      keeps = aim == null ? null : after.gets(role.colour(), aim, budget);
    }
    if (aim == null || keeps == null) {
      boolean isTooOpen = after.stake() == null || fights.before(move).stake() == null;
      doubts.put(move, isTooOpen ? FindingMessages.TOO_OPEN : FindingMessages.NOT_PROVED);
      return false;
    } else if (keeps) {
      aims.put(move, aim);
      evidence.confirm(move, after, aim);
      doubts.remove(move);
      return true;
    }
    doubts.put(move, FindingMessages.NOT_CONFIRMED);
    return recheck(move, aim, budget);
  }

  /** The opponent's moves in a line need not be the best, so there may be more to be had. */
  private @Nullable Fate bestBefore(Variation move, Budget budget) {
    for (Fate hope : role.hopes()) {
      if (hope == fit.outcome()) {
        break;
      }
      Boolean gets = fights.before(move).gets(role.colour(), hope, budget);
      if (gets == null || gets) {
        return gets == null ? null : hope;
      }
    }
    return fit.outcome();
  }

  /** A move that falls short in the problem's own frame. Returns whether that is settled. */
  private boolean recheck(Variation move, Fate aim, Budget budget) {
    FightPosition after = fights.after(move);
    ConfirmedOutcome confirmed = ProvedPosition.reread(after, role, aim, Scrutiny.WIDE, budget);
    if (confirmed == null || !confirmed.isTrusted()) {
      standBy(move, aim, confirmed);
      return false;
    }
    standbys.remove(move);
    ProvedPosition heard = new ProvedPosition(confirmed);
    ProvedPosition proved =
        role.prefers(aim, heard.outcome()) ? heard.inFavourOf(role, aim, whole) : heard;
    if (!role.prefers(aim, proved.outcome())) {
      doubts.remove(move);
      return true;
    }
    if (mayGainOtherwise(move, proved)) {
      doubts.put(move, isGuessed ? FindingMessages.OTHER_GAIN : FindingMessages.OTHER_STONES);
      return true;
    }
    FightPosition before = fights.before(move);
    Boolean wasToBeHad =
        followsDoubt(move) ? before.gets(role.colour(), aim, budget) : Boolean.TRUE;
    if (!Boolean.TRUE.equals(wasToBeHad)) {
      // The fault may lie with the earlier move.
      return wasToBeHad != null;
    }
    if (aim != fit.outcome()) {
      // That more was to be had than at the start needs a wide frame's word too.
      ConfirmedOutcome better = before.confirm(Scrutiny.WIDE, budget);
      if (better == null || !better.isTrusted()) {
        return false;
      }
      before = role.prefers(aim, better.outcome()) ? null : better.fight();
    }
    if (before != null) {
      findings.put(move, evidence.shortfall(kindOf(proved, aim), move, proved, aim, before));
    }
    doubts.remove(move);
    return true;
  }

  /** Only for an outright failure, and where another recorded answer shows that the frame suits. */
  private void standBy(Variation move, Fate aim, @Nullable ConfirmedOutcome narrow) {
    if (standbys.containsKey(move)
        || followsDoubt(move)
        || !fit.fits()
        // If the answer fits only in a wide frame, the narrow ones misjudge this problem.
        || fit.start().margin().isWide()
        || aim != fit.outcome()
        || narrow == null
        || narrow.isDisputed()
        || narrow.isTooOpen()
        || !narrow.confirmedIn().contains(Margin.NORMAL)
        || !role.fails(narrow.outcome())) {
      return;
    }
    ProvedPosition agreed = new ProvedPosition(narrow);
    if (!mayGainOtherwise(move, agreed)) {
      standbys.put(
          move,
          evidence.shortfall(Kind.CORRECT_LINE_FAILS, move, agreed, aim, fights.before(move)));
    }
  }

  private Kind kindOf(ProvedPosition proved, Fate aim) {
    // Where neither side of a race is captured, that may only mean that the rival gets away.
    boolean losesRace = role.kind() == StakeKind.RACE && proved.outcome() == Fate.SEKI;
    if (role.fails(proved.outcome()) || losesRace) {
      return Kind.CORRECT_LINE_FAILS;
    }
    return proved.outcome() == Fate.SEKI && aim == Fate.ALIVE
        ? Kind.CORRECT_LINE_ONLY_SEKI
        : Kind.CORRECT_LINE_ONLY_KO;
  }

  /** Once the opponent has answered, it may have chosen to lose something else. */
  private boolean mayGainOtherwise(Variation move, ProvedPosition proved) {
    return isGuessed ? move.line().size() > 1 : role.defends() && livesWithNewStones(proved);
  }

  /** A line may give up all the first stones and live with those that it played. */
  private boolean livesWithNewStones(ProvedPosition proved) {
    FightPosition generous = proved.fight().withNewStonesAtStake();
    Fate outcome = ProvedPosition.modestly(whole, generous::outcome);
    return outcome != null && role.prefers(outcome, proved.outcome());
  }

  /** Once a ko is being fought elsewhere, who wins it is no matter of this group's. */
  private boolean followsKoThreat(Variation move) {
    Stake stake = fit.start().stake();
    if (fit.outcome() != Fate.KO || stake == null) {
      return false;
    }
    boolean wasTaken = false;
    for (Variation at : path(move)) {
      if (wasTaken && !stake.region().contains(at.play().point())) {
        return true;
      }
      wasTaken = fights.after(at).position().koPoint() != null;
    }
    return false;
  }

  private boolean followsDoubt(Variation move) {
    return path(move).stream().anyMatch(at -> !at.equals(move) && doubts.containsKey(at));
  }

  private boolean followsError(Variation move) {
    AnswerFinding earlier = findingBefore(move);
    return earlier != null && earlier.severity() == Severity.ERROR;
  }

  /** The gravest finding earlier on the line. */
  private @Nullable AnswerFinding findingBefore(Variation move) {
    AnswerFinding gravest = null;
    for (Variation at = move.parent(); at != null; at = at.parent()) {
      AnswerFinding finding = findings.get(at);
      gravest =
          finding == null || (gravest != null && isGraver(gravest, finding)) ? gravest : finding;
    }
    return gravest;
  }

  private static boolean isGraver(AnswerFinding one, AnswerFinding other) {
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
