/** Big-integer algorithms on little-endian words. */
@NullMarked
package org.isolane.bigint.internal;

import org.jspecify.annotations.NullMarked;
