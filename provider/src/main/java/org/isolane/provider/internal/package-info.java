/** The SPIs: JCA state, parameters, keys and buffers. */
@NullMarked
package org.isolane.provider.internal;

import org.jspecify.annotations.NullMarked;
