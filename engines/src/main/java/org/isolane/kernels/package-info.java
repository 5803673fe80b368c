/** Which form of each kernel runs, and why. */
@NullMarked
package org.isolane.kernels;

import org.jspecify.annotations.NullMarked;
