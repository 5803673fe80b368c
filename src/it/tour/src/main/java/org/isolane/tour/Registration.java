package org.isolane.tour;

import java.security.MessageDigest;
import java.security.Provider;
import java.security.Security;
import java.util.ServiceLoader;
import org.isolane.provider.IsolaneProvider;

/** Installs the provider in one of four ways, and then needs it. */
public final class Registration {
  private Registration() {}

  /** Takes the way, and prints the provider's place, its module and the length of a digest. */
  public static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "add" -> Security.addProvider(new IsolaneProvider());
      case "insert" -> Security.insertProviderAt(new IsolaneProvider(), 1);
      case "loader" ->
          ServiceLoader.load(Provider.class).stream()
              .filter(found -> found.type().getSimpleName().equals("IsolaneProvider"))
              .forEach(found -> Security.addProvider(found.get()));
      default -> {} // A properties file has done it.
    }
    MessageDigest digest = MessageDigest.getInstance("LSH-256-256");
    Provider isolane = digest.getProvider();
    String place = Security.getProviders()[0] == isolane ? "first" : "later";
    System.out.println(
        place + " " + isolane.getClass().getModule().getName() + " " + digest.digest().length);
  }
}
