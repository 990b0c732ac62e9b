package org.nakade.problem;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * One problem as its file poses it.
 *
 * @param position the stones, each chain with a liberty
 * @param toPlay who moves first
 * @param goal what the file's words ask of the side to move, if they say; a hint
 * @param marks the stones that the file marks; a hint
 * @param notes sentences on what had to be assumed to read the position
 * @param noteOnPlayer a sentence on how the first player was chosen, if the file does not state it
 */
public record Problem(
    Position position,
    Colour toPlay,
    @Nullable Goal goal,
    Set<Point> marks,
    List<String> notes,
    @Nullable String noteOnPlayer) {
  /** A problem without hints. */
  public static Problem of(Position position, Colour toPlay) {
    return new Problem(position, toPlay, null, Set.of(), List.of(), null);
  }

  /**
   * The same stones at stake with a given first player, so the goal turns round if the player
   * changes. What was assumed about the first player no longer applies.
   */
  public Problem startedBy(Colour player) {
    return new Problem(
        position,
        player,
        goal == null || player == toPlay ? goal : goal.turnedRound(),
        marks,
        notes,
        null);
  }

  /** The goal, if it is to live or to kill. */
  public @Nullable Goal lifeGoal() {
    return goal != null && goal.isLifeOrDeath() ? goal : null;
  }

  /** The same problem with only these stones marked. */
  public Problem marking(Set<Point> stones) {
    return new Problem(position, toPlay, goal, stones, notes, noteOnPlayer);
  }

  /** The same problem, with other words on how its first player was chosen. */
  public Problem withNoteOnPlayer(String sentence) {
    return new Problem(position, toPlay, goal, marks, notes, sentence);
  }

  /** Sentences on all that had to be assumed to read it. */
  public List<String> assumptions() {
    return Stream.concat(notes.stream(), Stream.ofNullable(noteOnPlayer)).toList();
  }
}
