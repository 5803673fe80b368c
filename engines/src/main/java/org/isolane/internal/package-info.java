/** Helpers for all algorithms. */
@NullMarked
package org.isolane.internal;

import org.jspecify.annotations.NullMarked;
