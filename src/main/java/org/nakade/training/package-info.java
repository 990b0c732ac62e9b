/** Trains the move order on the solver's own proofs. */
@NullMarked
package org.nakade.training;

import org.jspecify.annotations.NullMarked;
