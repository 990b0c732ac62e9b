/** The command line. */
@NullMarked
package org.nakade.cli;

import org.jspecify.annotations.NullMarked;
