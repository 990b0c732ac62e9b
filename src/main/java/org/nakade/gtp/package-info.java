/** The GTP engine: the protocol, its commands, and how it chooses a move. */
@NullMarked
package org.nakade.gtp;

import org.jspecify.annotations.NullMarked;
