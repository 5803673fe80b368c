/** Formulas on Montgomery curves and theta surfaces, for any form of the field. */
@NullMarked
package org.isolane.isogeny.internal;

import org.jspecify.annotations.NullMarked;
