/** Connect Four: its rules, what is known of a position without search, and its players. */
@NullMarked
package org.nakade.connect4;

import org.jspecify.annotations.NullMarked;
