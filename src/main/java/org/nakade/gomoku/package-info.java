/** Gomoku: its rules and threats, its solver and players, and the Gomocup protocol. */
@NullMarked
package org.nakade.gomoku;

import org.jspecify.annotations.NullMarked;
