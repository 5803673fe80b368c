package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.TreeSet;
import org.isolane.kernels.Kernels;
import org.isolane.kernels.internal.KernelChooser;

/** Stands between the engines and a kernel's form, and records which class did the work. */
final class KernelSpy implements AutoCloseable {
  private static final String POLICY = System.getProperty("isolane.kernels", "auto");
  static final boolean FORCED = POLICY.matches("vector\\d+");

  /** Taken before any spy stands, because a report mistakes one for a vector form. */
  static final String FIRST_REPORT = Kernels.report();

  /** With the module and no forced width, the form may change at any time, so the spy stays out. */
  private static final boolean FIXED =
      FORCED || ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty();

  private final KernelChooser<?> chooser;
  private final Field field = KernelChooser.class.getDeclaredField("form");
  private final Object form;
  private final Set<String> calls = new TreeSet<>();

  <K> KernelSpy(KernelChooser<K> chooser, Class<K> kernel) throws Exception {
    this.chooser = chooser;
    if (FIXED) {
      Kernels.warmUp(); // Without the module, a sliced form may still take over.
    }
    form = chooser.select(0);
    field.setAccessible(true);
    if (!FIXED) {
      return;
    }
    field.set(
        chooser,
        Proxy.newProxyInstance(
            kernel.getClassLoader(),
            new Class<?>[] {kernel},
            (proxy, method, arguments) -> {
              calls.add(method.getName());
              return method.invoke(form, arguments);
            }));
  }

  /** Fails unless the method ran, on the form that the JVM's flags ask for and the report names. */
  void assertRan(String method) throws IllegalAccessException {
    if (!FIXED) {
      return;
    }
    close();
    assertTrue(calls.contains(method), method + " is not among " + calls);
    boolean scalar = form.getClass().getSimpleName().endsWith("Scalar");
    if (FORCED) {
      assertFalse(scalar, form.getClass().getName());
      assertTrue(chooser.report().matches(".*: vector, .*=" + POLICY + ".*"), chooser.report());
    } else {
      assertTrue(scalar, form.getClass().getName());
      assertTrue(chooser.report().contains(": scalar ("), chooser.report());
    }
  }

  @Override
  public void close() throws IllegalAccessException {
    if (Proxy.isProxyClass(field.get(chooser).getClass())) {
      field.set(chooser, form);
    }
  }
}
