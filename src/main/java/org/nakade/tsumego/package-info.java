/** Life and death: finds the region of a problem and proves its outcome. */
@NullMarked
package org.nakade.tsumego;

import org.jspecify.annotations.NullMarked;
