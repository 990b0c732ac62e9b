/** The rules of Go. It knows no file format. */
@NullMarked
package org.nakade.go;

import org.jspecify.annotations.NullMarked;
