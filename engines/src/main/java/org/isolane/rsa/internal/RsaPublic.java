package org.isolane.rsa.internal;

/** An RSA public key. */
public final class RsaPublic {}
