/** JMH benchmarks. */
@NullMarked
package org.nakade.jmh;

import org.jspecify.annotations.NullMarked;
