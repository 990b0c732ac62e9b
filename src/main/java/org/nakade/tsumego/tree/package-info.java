/** Builds the tree of right and wrong lines that a problem site shows. */
@NullMarked
package org.nakade.tsumego.tree;

import org.jspecify.annotations.NullMarked;
