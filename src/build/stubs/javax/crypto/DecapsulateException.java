package javax.crypto;

import java.security.GeneralSecurityException;

/** Signatures for the compiler. The running JDK has the class. */
public class DecapsulateException extends GeneralSecurityException {
  private static final long serialVersionUID = 1;

  public DecapsulateException(String message, Throwable cause) {}
}
