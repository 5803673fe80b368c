/**
 * Signed integers of public widths, for secrets. No branch and no address depends on a value, and
 * closing an {@link org.isolane.bigint.internal.fixed.Arena} wipes all that was computed in it.
 */
@NullMarked
package org.isolane.bigint.internal.fixed;

import org.jspecify.annotations.NullMarked;
