/** Checks recorded answers against the solver. */
@NullMarked
package org.nakade.verify;

import org.jspecify.annotations.NullMarked;
