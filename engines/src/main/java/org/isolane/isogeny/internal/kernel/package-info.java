/** Arithmetic modulo p = c * 2^f - 1, on several independent elements at a time. */
@NullMarked
package org.isolane.isogeny.internal.kernel;

import org.jspecify.annotations.NullMarked;
