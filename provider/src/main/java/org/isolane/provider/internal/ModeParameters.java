package org.isolane.provider.internal;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.isolane.lea.LeaMode;
import org.jspecify.annotations.Nullable;

/** The IV and tag length of a cipher, to and from the JCA's forms. The engine checks the values. */
final class ModeParameters {
  private static final int GCM_IV_BYTES = 12;
  private static final int GCM_TAG_BITS = 128;

  private final LeaMode mode;
  private final byte[] iv;
  private final int tagBits;

  private ModeParameters(LeaMode mode, byte[] iv, int tagBits) {
    this.mode = mode;
    this.iv = iv;
    this.tagBits = tagBits;
  }

  private ModeParameters(LeaMode mode, byte[] iv) {
    this(mode, iv, mode == LeaMode.GCM ? GCM_TAG_BITS : 0);
  }

  /** The parameters for an init that was given none. */
  static ModeParameters draw(LeaMode mode, boolean encrypting, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (mode == LeaMode.ECB) {
      return new ModeParameters(mode, new byte[0]);
    }
    if (!encrypting) {
      throw new InvalidAlgorithmParameterException(mode + " cannot decrypt without the IV");
    }
    byte[] iv = new byte[mode == LeaMode.GCM ? GCM_IV_BYTES : 16];
    (random == null ? new SecureRandom() : random).nextBytes(iv);
    return new ModeParameters(mode, iv);
  }

  static ModeParameters of(LeaMode mode, AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (mode == LeaMode.GCM && spec instanceof GCMParameterSpec gcm) {
      return new ModeParameters(mode, gcm.getIV(), gcm.getTLen());
    }
    // A subclass, such as Bouncy Castle's AEADParameterSpec, can carry a tag length and associated
    // data that GCM would silently go without.
    boolean mayCarryMore = mode == LeaMode.GCM && spec.getClass() != IvParameterSpec.class;
    if (spec instanceof IvParameterSpec plain && !mayCarryMore) {
      return new ModeParameters(mode, plain.getIV());
    }
    throw new InvalidAlgorithmParameterException(
        mode + " cannot use " + spec.getClass().getName() + "; use " + expected(mode));
  }

  static AlgorithmParameterSpec specOf(LeaMode mode, AlgorithmParameters parameters)
      throws InvalidAlgorithmParameterException {
    try {
      if (mode == LeaMode.GCM && !parameters.getAlgorithm().equalsIgnoreCase("LEA")) {
        return parameters.getParameterSpec(GCMParameterSpec.class);
      }
      return parameters.getParameterSpec(IvParameterSpec.class);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException(
          "%s cannot use these %s parameters; use %s"
              .formatted(mode, parameters.getAlgorithm(), expected(mode)),
          e);
    }
  }

  private static String expected(LeaMode mode) {
    return switch (mode) {
      case ECB -> "no parameters";
      case CBC, CTR -> "IvParameterSpec";
      case GCM -> "GCMParameterSpec";
    };
  }

  /** Not a copy. */
  byte[] iv() {
    return iv;
  }

  int tagBits() {
    return tagBits;
  }

  @Nullable AlgorithmParameters toAlgorithmParameters(Provider provider) {
    if (mode == LeaMode.ECB) {
      return null;
    }
    boolean gcm = mode == LeaMode.GCM;
    try {
      AlgorithmParameters parameters =
          gcm ? emptyGcm(provider) : AlgorithmParameters.getInstance("LEA", provider);
      parameters.init(gcm ? new GCMParameterSpec(tagBits, iv) : new IvParameterSpec(iv));
      return parameters;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("Cannot represent the " + mode + " parameters", e);
    }
  }

  /** Bouncy Castle names them GCM, a name that is the JDK's to serve. */
  private static AlgorithmParameters emptyGcm(Provider provider) throws NoSuchAlgorithmException {
    try {
      return AlgorithmParameters.getInstance("GCM");
    } catch (NoSuchAlgorithmException absent) {
      return AlgorithmParameters.getInstance("LEA-GCM", provider);
    }
  }
}
