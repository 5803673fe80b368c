package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.TreeSet;
import org.isolane.kernels.Kernels;
import org.isolane.kernels.internal.KernelChooser;

/** Stands between the engines and a kernel's form, and records which class did the work. */
final class KernelSpy implements AutoCloseable {
  private final KernelChooser<?> chooser;
  private final Field field = KernelChooser.class.getDeclaredField("form");
  private final Object form;
  private final Set<String> calls = new TreeSet<>();

  <K> KernelSpy(KernelChooser<K> chooser, Class<K> kernel) throws Exception {
    Kernels.warmUp();
    this.chooser = chooser;
    form = chooser.select(0);
    field.setAccessible(true);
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
    close();
    assertTrue(calls.contains(method), method + " is not among " + calls);
    String policy = System.getProperty("isolane.kernels", "auto");
    boolean scalar = form.getClass().getSimpleName().endsWith("Scalar");
    assertEquals(scalar, chooser.report().contains(": scalar ("), chooser.report());
    if (policy.matches("vector\\d+")) {
      assertEquals(false, scalar, form.getClass().getName());
      assertTrue(chooser.report().contains("=" + policy), chooser.report());
    } else if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      assertEquals(true, scalar, form.getClass().getName());
    }
  }

  @Override
  public void close() throws IllegalAccessException {
    if (Proxy.isProxyClass(field.get(chooser).getClass())) {
      field.set(chooser, form);
    }
  }
}
