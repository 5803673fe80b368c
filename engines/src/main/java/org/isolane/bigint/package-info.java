/** Big integers on the DigitsOnTurbo kernels. */
@NullMarked
package org.isolane.bigint;

import org.jspecify.annotations.NullMarked;
