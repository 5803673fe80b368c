/** The choice between the forms of a kernel. */
@NullMarked
package org.isolane.kernels.internal;

import org.jspecify.annotations.NullMarked;
