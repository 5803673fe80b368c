package org.isolane.isogeny.internal.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The scalar form, with a record of what the formulas ask of it, and with a fault on request. */
public final class WatchedField implements Field {
  /** Each operation with its packs, and without any value. */
  public final List<String> trace = new ArrayList<>();

  public int heaviest;
  public boolean closed;

  private final Field field;
  private final Prime prime;
  private final int faultyProduct;
  private int packs;
  private int products;

  public WatchedField(Prime prime) {
    this(prime, -1);
  }

  /** So many products from the start, one lane of a result is replaced. */
  public WatchedField(Prime prime, int faultyProduct) {
    this(prime, faultyProduct, new ScalarField(prime));
  }

  private WatchedField(Prime prime, int faultyProduct, Field field) {
    this.prime = prime;
    this.faultyProduct = faultyProduct;
    this.field = field;
  }

  public static WatchedField quadratic(Prime prime) {
    return new WatchedField(prime, -1, new FieldScalar().openQuadratic(prime));
  }

  public int products() {
    return products;
  }

  @Override
  public Pack pack(int lanes) {
    return new Watched(lanes);
  }

  @Override
  public int mark() {
    return field.mark();
  }

  @Override
  public void recycle(int mark) {
    field.recycle(mark);
  }

  @Override
  public void close() {
    field.close();
    closed = true;
  }

  private final class Watched implements Pack {
    private final int id = packs++;
    private final Pack pack;
    private int[] weights;

    Watched(int lanes) {
      pack = field.pack(lanes);
      weights = new int[lanes];
    }

    private Pack did(String operation, IntUnaryOperator weight, Pack... operands) {
      trace.add(this + " " + operation + Arrays.toString(operands));
      weights = IntStream.range(0, weights.length).map(weight).toArray();
      heaviest = Math.max(heaviest, Arrays.stream(weights).max().orElseThrow());
      return this;
    }

    @Override
    public Pack load(long[]... words) {
      pack.load(words);
      return did("load", i -> 1);
    }

    @Override
    public long[] words(int lane, long[] room) {
      trace.add(this + " words " + lane);
      return pack.words(lane, room);
    }

    @Override
    public Pack set(Pack a) {
      pack.set(((Watched) a).pack);
      return did("set", i -> ((Watched) a).weights[i], a);
    }

    @Override
    public Pack product(Pack a, Pack b) {
      pack.product(((Watched) a).pack, ((Watched) b).pack);
      if (products++ == faultyProduct) {
        long[][] words =
            IntStream.range(0, weights.length).mapToObj(pack::words).toArray(long[][]::new);
        words[0] = prime.wordsOf(prime.value.shiftRight(3));
        pack.load(words);
      }
      return did("product", i -> 1, a, b);
    }

    @Override
    public Pack square(Pack a) {
      pack.square(((Watched) a).pack);
      return did("square", i -> 1, a);
    }

    @Override
    public Pack hadamard() {
      pack.hadamard();
      return did("hadamard", i -> Arrays.stream(weights, i & 4, (i & 4) + 4).sum());
    }

    @Override
    public Pack mix(Mix mix, Pack first, Pack second) {
      Watched[] sources = {(Watched) first, (Watched) second};
      pack.mix(mix, sources[0].pack, sources[1].pack);
      return did(
          "mix " + System.identityHashCode(mix),
          i -> weight(mix.first[i], sources) + weight(mix.second[i], sources),
          first,
          second);
    }

    private static int weight(Mix.Term term, Watched[] sources) {
      return Math.abs(term.sign()) * sources[term.source()].weights[term.lane()];
    }

    @Override
    public Pack swapPairs(int secretBits) {
      pack.swapPairs(secretBits);
      return did("swapPairs", i -> Math.max(weights[i], weights[i ^ 2]));
    }

    @Override
    public Pack replaceIf(int secretBits, Pack a) {
      pack.replaceIf(secretBits, ((Watched) a).pack);
      return did("replaceIf", i -> Math.max(weights[i], ((Watched) a).weights[i]), a);
    }

    @Override
    public long zeroBit(int lane) {
      trace.add(this + " zeroBit " + lane);
      return pack.zeroBit(lane);
    }

    @Override
    public String toString() {
      return "#" + id;
    }
  }
}
