package org.isolane.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Keeps the values that were used last, up to a total weight. Any number of threads may use it. */
public final class BoundedCache<K, V> {
  private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final int capacity;
  private final ToIntFunction<K> weigher;
  private int weight;

  /** Every entry weighs 1. */
  public BoundedCache(int capacity) {
    this(capacity, key -> 1);
  }

  /** A key's weight is positive and never changes. */
  public BoundedCache(int capacity, ToIntFunction<K> weigher) {
    this.capacity = capacity;
    this.weigher = weigher;
  }

  /** The maker runs outside the lock, so threads that race may each run it. One value is kept. */
  public V get(K key, Function<K, V> maker) {
    synchronized (this) {
      V known = entries.get(key);
      if (known != null) {
        return known;
      }
    }
    return keep(key, maker.apply(key));
  }

  private synchronized V keep(K key, V made) {
    V known = entries.putIfAbsent(key, made);
    if (known != null) {
      return known;
    }
    weight += weigher.applyAsInt(key);
    while (weight > capacity) {
      K eldest = entries.keySet().iterator().next();
      weight -= weigher.applyAsInt(eldest);
      entries.remove(eldest);
    }
    return made;
  }

  public synchronized int size() {
    return entries.size();
  }
}
