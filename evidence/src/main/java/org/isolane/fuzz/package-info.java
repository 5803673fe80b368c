/** Targets for Jazzer. {@code evidence/run fuzz} starts them. */
@NullMarked
package org.isolane.fuzz;

import org.jspecify.annotations.NullMarked;
