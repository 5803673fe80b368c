/**
 * CORAL, a post-quantum key exchange with the shape of Diffie-Hellman, without the JCA.
 *
 * <p><b>It is experimental.</b> It rests on an assumption that is new in 2026, no standard defines
 * it, and the encodings and the key derivation are Isolane's own. Combine it with X25519 or ML-KEM.
 *
 * <pre>{@code
 * CoralPrivateKey alice = CoralPrivateKey.generate(CoralParameters.CORAL_2000, random);
 * byte[] message = alice.publicKey().encoded();
 * byte[] secret = bob.agree(CoralPublicKey.decode(CoralParameters.CORAL_2000, message));
 * }</pre>
 */
@NullMarked
package org.isolane.coral;

import org.jspecify.annotations.NullMarked;
