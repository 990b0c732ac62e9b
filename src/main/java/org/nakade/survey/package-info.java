/** The life and death of every group on a whole board. */
@NullMarked
package org.nakade.survey;

import org.jspecify.annotations.NullMarked;
