/** Isolane beside its peers: benchmarks, and the generator of the test vectors. */
@NullMarked
package org.isolane.benchmarks;

import org.jspecify.annotations.NullMarked;
