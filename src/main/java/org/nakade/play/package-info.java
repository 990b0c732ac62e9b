/** The terminal game that Connect Four and gomoku share. It knows the rules of neither. */
@NullMarked
package org.nakade.play;

import org.jspecify.annotations.NullMarked;
