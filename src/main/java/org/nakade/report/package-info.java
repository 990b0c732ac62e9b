/** Results as text and as JSON. It decides nothing. */
@NullMarked
package org.nakade.report;

import org.jspecify.annotations.NullMarked;
