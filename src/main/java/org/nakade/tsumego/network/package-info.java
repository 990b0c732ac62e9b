/** The networks that guess good moves. They order the search and prove nothing. */
@NullMarked
package org.nakade.tsumego.network;

import org.jspecify.annotations.NullMarked;
