package org.nakade.connect4;

import java.util.List;
import java.util.Map;

/**
 * The proved score of a position, for the side to move.
 *
 * @param best columns that reach it: one, all if all were scored, none once the game is over
 * @param columns the score of each legal column from the left, or nothing if they were not scored
 */
public record Scores(int score, List<Integer> best, Map<Integer, Integer> columns) {}
