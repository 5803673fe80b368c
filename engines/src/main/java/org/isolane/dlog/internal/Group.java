package org.isolane.dlog.internal;

/** The powers of a generator modulo a prime. */
public final class Group {}
