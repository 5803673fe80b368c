/** The keys, the group action and the key derivation of CORAL. */
@NullMarked
package org.isolane.coral.internal;

import org.jspecify.annotations.NullMarked;
