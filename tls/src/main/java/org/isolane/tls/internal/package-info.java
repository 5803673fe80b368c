/** JSSE's engines and sockets, over Bouncy Castle's TLS state machine. */
@NullMarked
package org.isolane.tls.internal;

import org.jspecify.annotations.NullMarked;
