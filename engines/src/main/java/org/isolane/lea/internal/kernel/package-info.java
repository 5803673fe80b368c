/** The hot loops of LEA and GHASH. */
@NullMarked
package org.isolane.lea.internal.kernel;

import org.jspecify.annotations.NullMarked;
