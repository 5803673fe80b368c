/** The compression functions of LSH. */
@NullMarked
package org.isolane.lsh.internal.kernel;

import org.jspecify.annotations.NullMarked;
