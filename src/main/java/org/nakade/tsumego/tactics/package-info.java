/** Captures, links and races as games on the whole board, which needs no frame. */
@NullMarked
package org.nakade.tsumego.tactics;

import org.jspecify.annotations.NullMarked;
