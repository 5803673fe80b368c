/**
 * The quaternions with i^2 = -1 and j^2 = -p, their maximal order O0, and its left ideals. Secrets
 * are integers of fixed width in an arena. A search shows the verdict on each try, and has {@code
 * VarTime} in its name if the chance of that verdict can depend on a secret.
 */
@NullMarked
package org.isolane.quaternion.internal;

import org.jspecify.annotations.NullMarked;
