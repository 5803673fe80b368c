/**
 * The quaternions with i^2 = -1 and j^2 = -p, their maximal order O0, and its left ideals. All of
 * it runs on {@code DotInteger}, so all of it is variable-time, and nothing in it can be wiped.
 */
@NullMarked
package org.isolane.quaternion.internal;

import org.jspecify.annotations.NullMarked;
