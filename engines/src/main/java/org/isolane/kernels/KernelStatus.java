package org.isolane.kernels;

import java.util.ArrayList;
import java.util.List;
import org.isolane.internal.dispatch.Choice;
import org.isolane.internal.dispatch.KernelChooser;
import org.isolane.internal.dispatch.KernelFamily;
import org.isolane.internal.dispatch.KernelPolicy;

/**
 * The state of one kernel at one moment.
 *
 * <p>{@code GHASH}, {@code modPow} and {@code field} have code of their own for several sizes, and
 * each size warms up when it is first in real use. Such a kernel is on vectors when all sizes in
 * real use are.
 */
public final class KernelStatus {
  /** Only {@link #VECTOR} runs the vector form. Results are the same in every state. */
  public enum State {
    /** The kernel has not been in real use. The vector form warms up once it is. */
    IDLE,
    /** A background thread is warming a faster form up. */
    WARMING,
    /** The vector form runs. */
    VECTOR,
    /** The JVM's flags or the machine rule the vector form out, or it measured no faster. */
    SCALAR,
    /** The vector form gave a wrong answer, failed to run or collapsed. A warning was logged. */
    FAULTY
  }

  private final KernelFamily<?> family;
  private final State state;
  private final String reason;

  KernelStatus(List<? extends KernelChooser<?>> parts) {
    family = parts.get(0).family;
    List<Choice<?>> choices = new ArrayList<>();
    for (KernelChooser<?> part : parts) {
      choices.add(part.status());
    }
    Choice<?> telling = choices.get(0);
    for (Choice<?> choice : choices) {
      telling = choice.phase().compareTo(telling.phase()) > 0 ? choice : telling;
    }
    List<String> alike = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      if (choices.get(i).reason().equals(telling.reason())) {
        alike.add(parts.get(i).family.part());
      }
    }
    state = State.valueOf(telling.phase().name());
    reason =
        alike.size() == parts.size()
            ? telling.reason()
            : String.join(" ", telling.reason(), "for", String.join(", ", alike));
  }

  /** {@return the kernel's name, such as {@code LSH-256} or {@code modPow}} */
  public String name() {
    return family.name();
  }

  /** {@return which form runs, and whether that is to change} */
  public State state() {
    return state;
  }

  /** {@return whether the vector form runs} */
  public boolean isVector() {
    return state == State.VECTOR;
  }

  /** {@return whether a warm-up is going on} */
  public boolean isChoosing() {
    return state == State.WARMING;
  }

  /** {@return the cause of the state, and any flag that would help; its wording may change} */
  public String reason() {
    return reason;
  }

  /** {@return the kernel's line of {@link Kernels#report}} */
  @Override
  public String toString() {
    String form =
        isVector()
            ? "vector, " + family.vectorLayout(KernelPolicy.current().vectorBits())
            : "scalar";
    return name() + ": " + form + " (" + reason + ")";
  }
}
