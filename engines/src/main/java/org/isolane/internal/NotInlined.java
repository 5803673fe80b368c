package org.isolane.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the JIT compile a method once, and call it. A formula uses dozens of operations that each
 * hold a loop, and with all of them inlined, C2 takes up to a second for one method.
 *
 * <p>The build pads such a method with unreachable code, past the size that HotSpot inlines.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface NotInlined {}
