/** The small network that guesses good moves. It orders the search and proves nothing. */
@NullMarked
package org.nakade.tsumego.network;

import org.jspecify.annotations.NullMarked;
