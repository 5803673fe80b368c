package org.isolane.spark.internal;

import java.util.HexFormat;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.isolane.lsh.Lsh;
import org.isolane.lsh.LshVariant;
import org.jspecify.annotations.Nullable;

/** A digest in hex, as Spark's own digests are. */
public final class LshFunction extends SqlFunction {
  private static final long serialVersionUID = 1;
  private static final List<LshVariant> VARIANTS = List.of(LshVariant.values());

  /** A new object for each short row would cost a sixth more. */
  private static final ThreadLocal<Lsh> DEFAULT =
      ThreadLocal.withInitial(() -> new Lsh(LshVariant.LSH_256_256));

  LshFunction(DataType[] types) {
    super("lsh", types, DataTypes.StringType, "");
  }

  public @Nullable UTF8String invoke(byte @Nullable [] value) {
    return value == null ? null : hexVarTime(DEFAULT.get(), value);
  }

  public @Nullable UTF8String invoke(byte @Nullable [] value, @Nullable UTF8String variant) {
    if (value == null || variant == null) {
      return null;
    }
    return hexVarTime(new Lsh(named(variant.toString())), value);
  }

  private static UTF8String hexVarTime(Lsh lsh, byte[] value) {
    return UTF8String.fromString(HexFormat.of().formatHex(lsh.update(value).digest()));
  }

  /** The message leaves the name out, which may be a secret in the wrong place. */
  private static LshVariant named(String name) {
    for (LshVariant variant : VARIANTS) {
      if (variant.algorithm().equalsIgnoreCase(name)) {
        return variant;
      }
    }
    throw new IllegalArgumentException(
        "The second argument of lsh is none of "
            + VARIANTS.stream().map(LshVariant::algorithm).toList());
  }
}
