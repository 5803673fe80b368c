/** DSA and Diffie-Hellman, which rest on discrete logarithms modulo a prime. */
@NullMarked
package org.isolane.dlog.internal;

import org.jspecify.annotations.NullMarked;
