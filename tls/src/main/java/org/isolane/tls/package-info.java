/** An {@code SSLContext} for TLS 1.3 with SQIsign, CORAL and LEA-GCM. It is experimental. */
@NullMarked
package org.isolane.tls;

import org.jspecify.annotations.NullMarked;
