/** Works out from the stones who defends, what is at stake and where play can matter. */
@NullMarked
package org.nakade.tsumego.region;

import org.jspecify.annotations.NullMarked;
