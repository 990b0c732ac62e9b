/** Finds inputs and works through them in parallel. It knows no game. */
@NullMarked
package org.nakade.batch;

import org.jspecify.annotations.NullMarked;
