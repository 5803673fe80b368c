/** The hot loops of big-integer arithmetic. */
@NullMarked
package org.isolane.bigint.internal.kernel;

import org.jspecify.annotations.NullMarked;
