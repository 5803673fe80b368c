/**
 * Gaussian integers, sums of two squares, and the reduction of lattices of rank 2 and 4. All of it
 * takes secrets, and has no branch and no address that depends on one.
 */
@NullMarked
package org.isolane.lattice.internal;

import org.jspecify.annotations.NullMarked;
