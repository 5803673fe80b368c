/** The command line. */
@NullMarked
package org.isolane.cli;

import org.jspecify.annotations.NullMarked;
