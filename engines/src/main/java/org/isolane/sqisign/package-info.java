/**
 * SQIsign round 3, a post-quantum signature with very small keys, without the JCA.
 *
 * <p><b>It is a candidate, not a standard.</b> Some searches take a varying count of tries, and
 * anyone can turn a signature into other valid ones for the same message.
 *
 * <pre>{@code
 * SqiSignPrivateKey key = SqiSignPrivateKey.generate(SqiSignParameters.P324_3, random);
 * byte[] signature = key.sign(message, random);
 * boolean valid = key.publicKey().verify(message, signature);
 * }</pre>
 */
@NullMarked
package org.isolane.sqisign;

import org.jspecify.annotations.NullMarked;
