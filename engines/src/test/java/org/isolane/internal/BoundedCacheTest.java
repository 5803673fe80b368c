package org.isolane.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BoundedCacheTest {
  @Test
  void dropsWhatWasUsedLongestAgo() {
    BoundedCache<String, Integer> cache = new BoundedCache<>(2);
    cache.get("a", key -> 1);
    cache.get("b", key -> 2);
    assertEquals(1, cache.get("a", key -> 3));
    cache.get("c", key -> 4);
    assertEquals(1, cache.get("a", key -> 5));
    assertEquals(6, cache.get("b", key -> 6));
    assertEquals(2, cache.size());
  }

  @Test
  void aHeavyEntryPushesSeveralOutAndOneTooHeavyIsNotKept() {
    BoundedCache<Integer, String> cache = new BoundedCache<>(10, key -> key);
    for (int key : new int[] {1, 2, 3, 7}) {
      cache.get(key, String::valueOf);
    }
    assertEquals(2, cache.size());
    assertEquals("3", cache.get(3, key -> "again"));
    assertEquals("11", cache.get(11, String::valueOf));
    assertEquals("again", cache.get(11, key -> "again"));
  }

  @Test
  void ofTwoMakersTheFirstToFinishWins() {
    BoundedCache<String, String> cache = new BoundedCache<>(1);
    assertEquals("first", cache.get("key", key -> cache.get(key, same -> "first") + " and second"));
    assertEquals(1, cache.size());
  }
}
