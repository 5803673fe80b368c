/** The engines of LEA: key schedule, modes and padding. */
@NullMarked
package org.isolane.lea.internal;

import org.jspecify.annotations.NullMarked;
