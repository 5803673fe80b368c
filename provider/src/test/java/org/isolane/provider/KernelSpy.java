package org.isolane.provider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.kernels.KernelStatus;
import org.isolane.kernels.Kernels;

/** Stands between the engines and a kernel's forms, and records which did the work. */
public final class KernelSpy implements AutoCloseable {
  private static final String POLICY = System.getProperty("isolane.kernels", "auto");
  static final boolean FORCED = POLICY.matches("vector\\d+");

  private final List<Runnable> undo = new ArrayList<>();
  private final Set<String> calls = new TreeSet<>();

  /** Takes all parts of one kernel. */
  public <K> KernelSpy(Class<K> kernel, List<KernelChooser<K>> parts) throws InterruptedException {
    String name = parts.get(0).family.name();
    Kernels.warmUp(name);
    KernelStatus status = Kernels.status().get(name);
    // At 128 bits, only the symmetric kernels have a vector form.
    boolean vector =
        FORCED && (!POLICY.equals("vector128") || name.matches("LSH-256|LSH-512|LEA|GHASH"));
    assertTrue(!vector || (status.isVector() && status.reason().contains(POLICY)), "" + status);
    for (KernelChooser<K> part : parts) {
      K form = part.select(0);
      if (vector) {
        assertEquals(part.family.vector().getClass(), form.getClass());
      } else if (!status.isVector() && !status.reason().contains(" for ")) {
        assertTrue(form.getClass().getName().endsWith("Scalar"), form.getClass().getName());
      }
      InvocationHandler spy =
          (proxy, method, arguments) -> {
            calls.add(method.getName());
            return method.invoke(form, arguments);
          };
      Class<?>[] types = {kernel};
      undo.add(
          part.force(kernel.cast(Proxy.newProxyInstance(kernel.getClassLoader(), types, spy))));
    }
  }

  /** Takes a regular expression for the method's name. */
  public void assertRan(String method) {
    assertTrue(calls.stream().anyMatch(c -> c.matches(method)), method + " is not among " + calls);
  }

  void assertRanOnly(String method) {
    assertEquals(Set.of(method), calls);
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
