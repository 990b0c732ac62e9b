/** Results that were stored: resuming a run, merging runs, and telling known findings from new. */
@NullMarked
package org.nakade.results;

import org.jspecify.annotations.NullMarked;
