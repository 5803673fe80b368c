/** The chaining values of LSH. */
@NullMarked
package org.isolane.lsh.internal;

import org.jspecify.annotations.NullMarked;
