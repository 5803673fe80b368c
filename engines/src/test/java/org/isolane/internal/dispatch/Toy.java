package org.isolane.internal.dispatch;

import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** A kernel in a JVM of its own. Its clock and its meter move only by what its forms do. */
final class Toy implements KernelFamily<Toy.Form>, Host {
  static final long SCALAR_NANOS = 10_000;

  final Form scalar = new Form(SCALAR_NANOS);
  final Form vector = new Form(SCALAR_NANOS / 4);
  final AtomicLong clock = new AtomicLong(Long.MAX_VALUE - 1000); // As System.nanoTime may be.
  final AtomicLong drills = new AtomicLong();
  final List<String> log = new CopyOnWriteArrayList<>();
  final List<Thread> paused = new CopyOnWriteArrayList<>();
  private final AtomicLong allocated = new AtomicLong();

  volatile String obstacle;
  volatile long delayNanos;
  volatile boolean metered = true;
  volatile boolean leaksIfBoxed;
  volatile long drillsToCompile = 20_000;
  volatile long drillNanos = 10;
  volatile Runnable onLink = () -> {};
  volatile Thread linker;

  static final class Form {
    volatile long nanos;
    volatile boolean boxes;
    volatile boolean wrongOnceCompiled;

    Form(long nanos) {
      this.nanos = nanos;
    }
  }

  private boolean isCompiled() {
    return drills.get() >= drillsToCompile;
  }

  @Override
  public boolean leaksIfBoxed() {
    return leaksIfBoxed;
  }

  @Override
  public String name() {
    return "toy";
  }

  @Override
  public Form scalar() {
    return scalar;
  }

  @Override
  public Form sliced() {
    return vector;
  }

  @Override
  public Form vector() {
    linker = Thread.currentThread();
    onLink.run();
    return vector;
  }

  @Override
  public String vectorLayout(int bits) {
    return "wide";
  }

  @Override
  public Trial trial(Form form) {
    return new Trial() {
      @Override
      public void run() {
        clock.addAndGet(form.nanos);
        allocated.addAndGet(form.boxes ? 48 : 0);
      }

      @Override
      public byte[] answer() {
        return new byte[form.wrongOnceCompiled && isCompiled() ? 2 : 1];
      }
    };
  }

  @Override
  public Drill drill(Form form) {
    return empty -> {
      drills.incrementAndGet();
      clock.addAndGet(drillNanos);
      allocated.addAndGet(isCompiled() ? 0 : 16);
    };
  }

  @Override
  public String obstacle(KernelFamily<?> family) {
    return obstacle;
  }

  @Override
  public long delayNanos() {
    return delayNanos;
  }

  @Override
  public long nanos() {
    return clock.get();
  }

  @Override
  public long allocatedBytes() {
    return metered ? allocated.get() : -1;
  }

  @Override
  public void pause(long nanos) {
    if (!paused.contains(Thread.currentThread())) {
      paused.add(Thread.currentThread());
    }
    clock.addAndGet(Math.max(2_000_000, Math.min(100_000_000, nanos)));
  }

  @Override
  public void log(Level level, String message) {
    log.add(level + ": " + message);
  }
}
