/** Exact search of two-player games. It knows no game. */
@NullMarked
package org.nakade.search;

import org.jspecify.annotations.NullMarked;
