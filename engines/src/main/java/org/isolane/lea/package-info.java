/** The LEA block cipher (KS X 3246) and its modes, without the JCA. */
@NullMarked
package org.isolane.lea;

import org.jspecify.annotations.NullMarked;
