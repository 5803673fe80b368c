package javax.crypto;

/** Signatures for the compiler. The running JDK has the class. */
public interface KDFParameters {}
