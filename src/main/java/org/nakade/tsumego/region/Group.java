package org.nakade.tsumego.region;

import java.util.Set;
import org.nakade.go.Colour;
import org.nakade.go.Point;

/**
 * Stones whose life is in question.
 *
 * @param defender their colour
 * @param stones every stone that takes part on the defender's side
 * @param target those of them that are at stake
 */
public record Group(Colour defender, Set<Point> stones, Set<Point> target) {}
