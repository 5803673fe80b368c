/** Specs for keys that the JDK has no spec for. */
@NullMarked
package org.isolane.provider.spec;

import org.jspecify.annotations.NullMarked;
