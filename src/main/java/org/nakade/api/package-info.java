/**
 * The Java API: read problems, solve them and check their answers. Start at {@link
 * org.nakade.api.Nakade}.
 */
@NullMarked
package org.nakade.api;

import org.jspecify.annotations.NullMarked;
