/**
 * A fixed piece of work for the solver, to measure its speed and to notice changes in its search.
 */
@NullMarked
package org.nakade.bench;

import org.jspecify.annotations.NullMarked;
