/** Targets for Jazzer. {@code fuzz/run} starts them. */
@NullMarked
package org.isolane.fuzz;

import org.jspecify.annotations.NullMarked;
