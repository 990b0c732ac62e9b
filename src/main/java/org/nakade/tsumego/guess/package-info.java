/** Guesses what could not be proved. Nothing here may ever be taken for a proof. */
@NullMarked
package org.nakade.tsumego.guess;

import org.jspecify.annotations.NullMarked;
