/** RSA, as in RFC 8017. */
@NullMarked
package org.isolane.rsa.internal;

import org.jspecify.annotations.NullMarked;
