/** Works out which capture, link or race a position asks about. */
@NullMarked
package org.nakade.tsumego.choice;

import org.jspecify.annotations.NullMarked;
