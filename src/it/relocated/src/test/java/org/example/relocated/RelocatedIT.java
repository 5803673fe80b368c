package org.example.relocated;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.Provider;
import org.isolane.provider.IsolaneProvider;
import org.junit.jupiter.api.Test;

/** The relocated provider beside the plain one. */
class RelocatedIT {
  @Test
  void everyServiceGivesTheSameClassAndNoOtherLibraryComesAlong() throws Exception {
    URL[] jar = {Path.of("target/application.jar").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
      Provider moved =
          loader
              .loadClass("org.example.shaded.provider.IsolaneProvider")
              .asSubclass(Provider.class)
              .getConstructor()
              .newInstance();
      for (Provider.Service service : new IsolaneProvider().getServices()) {
        Object spi = moved.getService(service.getType(), service.getAlgorithm()).newInstance(null);
        assertEquals(
            service.newInstance(null).getClass().getName(),
            spi.getClass().getName().replace("org.example.shaded", "org.isolane"));
      }
      assertNull(loader.findResource("org/bouncycastle/asn1/ASN1Object.class"));
    }
  }
}
