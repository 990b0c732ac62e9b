/** SGF as people really save it, from bytes to trees. It knows no Go rules. */
@NullMarked
package org.nakade.sgf;

import org.jspecify.annotations.NullMarked;
