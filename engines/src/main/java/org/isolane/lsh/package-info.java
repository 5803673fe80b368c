/** The LSH hash function (KS X 3262) and HMAC over it, without the JCA. */
@NullMarked
package org.isolane.lsh;

import org.jspecify.annotations.NullMarked;
