/** SQIsign round 3. Curves and fields use no {@code BigInteger}; only scalars come from one. */
@NullMarked
package org.isolane.sqisign.internal;

import org.jspecify.annotations.NullMarked;
