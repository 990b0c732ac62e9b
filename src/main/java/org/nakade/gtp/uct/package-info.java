/** A Monte Carlo player for whole boards. It guesses where the solver has nothing to prove. */
@NullMarked
package org.nakade.gtp.uct;

import org.jspecify.annotations.NullMarked;
