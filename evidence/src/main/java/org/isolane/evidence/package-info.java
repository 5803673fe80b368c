/** The programs that {@code evidence/run} starts. Each fails with an exception. */
@NullMarked
package org.isolane.evidence;

import org.jspecify.annotations.NullMarked;
