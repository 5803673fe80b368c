/** SQIsign round 3. Curves and fields use no big integers; only scalars come from one. */
@NullMarked
package org.isolane.sqisign.internal;

import org.jspecify.annotations.NullMarked;
