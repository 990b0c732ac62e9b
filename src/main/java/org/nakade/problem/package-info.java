/** Problems as their files pose them: position, side to move and hints. */
@NullMarked
package org.nakade.problem;

import org.jspecify.annotations.NullMarked;
