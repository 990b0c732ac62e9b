/** A framed problem as a game: its rules, static results, zones and move order. */
@NullMarked
package org.nakade.tsumego.game;

import org.jspecify.annotations.NullMarked;
