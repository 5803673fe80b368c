/** The JCA provider. */
@NullMarked
package org.isolane.provider;

import org.jspecify.annotations.NullMarked;
