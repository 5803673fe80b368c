package javax.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** Signatures for the compiler, as far as the provider and its tests call them. None ever runs. */
public abstract class KEM {
  public static KEM getInstance(String algorithm, Provider provider)
      throws NoSuchAlgorithmException {
    throw new UnsupportedOperationException();
  }

  public abstract Encapsulator newEncapsulator(PublicKey key) throws InvalidKeyException;

  public abstract Encapsulator newEncapsulator(
      PublicKey key, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidAlgorithmParameterException, InvalidKeyException;

  public abstract Decapsulator newDecapsulator(PrivateKey key) throws InvalidKeyException;

  public abstract Decapsulator newDecapsulator(PrivateKey key, AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException, InvalidKeyException;

  /** As above. */
  public static final class Encapsulated {
    public Encapsulated(SecretKey key, byte[] encapsulation, byte[] parameters) {}

    public SecretKey key() {
      throw new UnsupportedOperationException();
    }

    public byte[] encapsulation() {
      throw new UnsupportedOperationException();
    }
  }

  /** As above. */
  public abstract static class Encapsulator {
    public abstract Encapsulated encapsulate();

    public abstract Encapsulated encapsulate(int from, int to, String algorithm);

    public abstract int secretSize();

    public abstract int encapsulationSize();
  }

  /** As above. */
  public abstract static class Decapsulator {
    public abstract SecretKey decapsulate(byte[] encapsulation) throws DecapsulateException;

    public abstract SecretKey decapsulate(byte[] encapsulation, int from, int to, String algorithm)
        throws DecapsulateException;

    public abstract int secretSize();

    public abstract int encapsulationSize();
  }
}
