package org.isolane.dlog.internal;

import java.math.BigInteger;

/** A signature, before any encoding. */
public record DsaSignature(BigInteger r, BigInteger s) {}
