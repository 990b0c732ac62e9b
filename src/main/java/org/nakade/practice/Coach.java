package org.nakade.practice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.practice.MoveJudgement.Mark;
import org.nakade.rating.MoveRatings.Proof;
import org.nakade.report.Sentences;
import org.nakade.report.TaskWords;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.FightPosition;
import org.nakade.tsumego.Role;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.proof.Scrutiny;

/**
 * Sets a player a solved problem, judges each move and plays the other side. It keeps no moves, so
 * every question comes with all of them, both sides' in turn.
 */
public final class Coach {
  /** A line may take this many nodes, and twice as many again as the solution did. */
  private static final long LINE_NODES = 100_000;

  private final OpenExercise open;
  private final Solution.Proved answer;
  private final Role role;
  private final long lineNodes;

  /** A move that is proved to work, or null; and a sentence that says so, or why there is none. */
  public record Hint(@Nullable Point move, String text) {}

  /** Refuses a problem that is not proved, or that has no move to find. */
  public Coach(OpenExercise open) throws UnplayableException {
    Solution solution = open.solved().solution();
    if (!(solution.verdict() instanceof Solution.Proved proved)) {
      throw new UnplayableException(
          "There is no proved answer to practise against. "
              + ((Solution.Unknown) solution.verdict()).message());
    }
    if (proved.moves().isEmpty()) {
      throw new UnplayableException("There is no move to find. " + Sentences.verdict(solution));
    }
    this.open = open;
    this.answer = proved;
    this.role = Role.at(open.start());
    this.lineNodes = LINE_NODES + 2 * solution.nodes();
  }

  /** What the player is to do. Like a book, it does not give a ko or a seki away. */
  public String task() {
    String player = role.colour().word();
    if (answer.outcome() == role.best()) {
      return player + " to play and " + TaskWords.task(role.kind().goal(role.defends())) + ".";
    }
    return player + " to play and find the best " + (role.defends() ? "defence." : "attack.");
  }

  /** Judges the last of these moves, which must be the player's. */
  public MoveJudgement judge(List<Point> moves, Allowance allowance) throws UnplayableException {
    if (moves.size() % 2 == 0) {
      throw new UnplayableException("the last move must be " + role.colour().word() + "'s");
    }
    List<Position> positions = open.exercise().replay(moves);
    String move = role.colour().word() + " " + vertex(moves.get(moves.size() - 1));
    FightPosition fight = open.after(moves);
    Budget budget = allowance.next();
    Proof proof = open.prove(fight, Scrutiny.MODEST, budget);
    if (proof == null) {
      String text = "What " + move + " leads to was not proved within the limit.";
      return new MoveJudgement(Mark.UNKNOWN, null, null, List.of(), text);
    }
    return fallsShort(fight, proof, budget)
        ? refute(moves, move, proof, allowance.next())
        : resist(moves, positions, proof, allowance.next());
  }

  /** A move for the player, whose turn it must be after these moves. */
  public Hint hint(List<Point> moves, Allowance allowance) throws UnplayableException {
    if (moves.size() % 2 == 1) {
      throw new UnplayableException("it is not " + role.colour().word() + "'s turn");
    }
    open.exercise().replay(moves);
    if (moves.isEmpty()) {
      return hintAt(answer.moves().get(0));
    }
    Budget budget = allowance.next();
    FightPosition fight = open.after(moves);
    Proof proof = open.prove(fight, Scrutiny.MODEST, budget);
    if (proof != null && fallsShort(fight, proof, budget)) {
      return new Hint(null, "No move works any more. Undo, and try another way.");
    }
    Point move = proof == null ? null : workingMove(proof, budget);
    if (move != null) {
      return hintAt(move);
    }
    boolean isOver = proof != null && !Opponent.needsMove(proof.fight(), proof.outcome(), budget);
    return new Hint(
        null, isOver ? "There is nothing more to read." : "No move was proved within the limit.");
  }

  private Hint hintAt(Point move) {
    return new Hint(move, "Try " + vertex(move) + ".");
  }

  private @Nullable Point workingMove(Proof proof, Budget budget) {
    List<Point> line = line(proof, budget);
    return line.isEmpty() || !isLegal(proof.fight(), line.get(0)) ? null : line.get(0);
  }

  /** Whether the player is proved to get less than in the answer: less life, or a worse ko. */
  private boolean fallsShort(FightPosition fight, Proof proof, Budget budget) {
    if (proof.outcome() != Fate.KO || answer.outcome() != Fate.KO) {
      return role.prefers(answer.outcome(), proof.outcome());
    }
    // Grades compare only within one frame.
    Integer best = open.start().koThreshold(budget);
    Integer reached = fight.outcome(budget) == Fate.KO ? fight.koThreshold(budget) : null;
    return best != null && reached != null && (role.defends() ? reached > best : reached < best);
  }

  private MoveJudgement resist(
      List<Point> moves, List<Position> positions, Proof proof, Budget budget) {
    FightPosition fight = proof.fight();
    Fate outcome = proof.outcome();
    // A forcing move keeps the result too, and must not pass for the whole answer.
    boolean triesEverything = moves.size() == 1 || !moves.contains(answer.moves().get(0));
    Point reply =
        new Opponent(fight, outcome, positions, budget).choose(triesEverything, lineNodes);
    String answered = reply == null ? "" : opponent().word() + " answers at " + vertex(reply);
    if (reply != null && Opponent.needsMove(fight.after(reply), outcome, budget)) {
      return new MoveJudgement(
          Mark.RIGHT, outcome, reply, List.of(), "Right so far. " + answered + ".");
    }
    EndlessPlay endless = outcome == answer.outcome() ? answer.details().endless() : null;
    String result = endless == null ? role.clause(outcome) : "it is " + endless.phrase();
    String text = reply == null ? Sentences.capitalised(result) : answered + ", and " + result;
    return new MoveJudgement(Mark.SOLVED, outcome, reply, List.of(), "Solved. " + text + ".");
  }

  private MoveJudgement refute(List<Point> moves, String move, Proof proof, Budget budget) {
    FightPosition fight = proof.fight();
    Fate outcome = proof.outcome();
    List<Point> line = line(proof, budget);
    Point reply = line.isEmpty() || !isLegal(fight, line.get(0)) ? null : line.get(0);
    String result =
        outcome == answer.outcome()
            ? "the ko is a worse one for " + role.colour().word() + " than it could be"
            : role.clause(outcome);
    String why = Sentences.capitalised(result);
    if (reply != null) {
      why = opponent().word() + " answers at " + vertex(reply) + ", and " + result;
    } else if (line.isEmpty() && canPass(proof, budget)) {
      reply = Point.PASS;
      why = opponent().word() + " can play elsewhere, and " + result;
    }
    String verdict =
        hadFallenShort(moves, budget)
            ? " comes too late. "
            : outcome == role.worst() ? " fails. " : " falls short. ";
    return new MoveJudgement(Mark.WRONG, outcome, reply, line, move + verdict + why + ".");
  }

  private boolean canPass(Proof proof, Budget budget) {
    FightPosition passed = proof.fight().after(Point.PASS);
    return proof.outcome() != Fate.KO
        && Boolean.TRUE.equals(passed.gets(opponent(), proof.outcome(), budget));
  }

  private boolean hadFallenShort(List<Point> moves, Budget budget) {
    if (moves.size() == 1) {
      return false;
    }
    FightPosition before = open.after(moves.subList(0, moves.size() - 1));
    Proof proof = open.prove(before, Scrutiny.NONE, budget);
    return proof != null && fallsShort(before, proof, budget);
  }

  private List<Point> line(Proof proof, Budget budget) {
    return Budgets.spend(
        budget, Budgets.STEP_SHARE, lineNodes, part -> proof.fight().line(proof.outcome(), part));
  }

  /** A line may retake a ko at once, which stands for a threat and its answer. */
  private static boolean isLegal(FightPosition fight, Point move) {
    return fight.position().legality(fight.toPlay(), move) == Legality.LEGAL;
  }

  private Colour opponent() {
    return role.colour().opponent();
  }

  private String vertex(Point move) {
    return open.start().position().size().vertex(move);
  }
}
