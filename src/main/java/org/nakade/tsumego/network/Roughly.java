package org.nakade.tsumego.network;

/** Powers and logarithms within a few per cent, quickly, and the same on every machine. */
public final class Roughly {
  private static final float LOG2_OF_E = 1.442695f;
  private static final int MANTISSA_BITS = 23;
  private static final int BIAS = 127;
  private static final float MOST = 30;

  private Roughly() {}

  /** Writes the power straight into a float's bits. */
  public static float exp(float power) {
    float bounded = power > MOST ? MOST : power > -MOST ? power : -MOST;
    return Float.intBitsToFloat((int) ((bounded * LOG2_OF_E + BIAS) * (1 << MANTISSA_BITS)));
  }

  /** The inverse of {@link #exp}. */
  public static float log(float value) {
    return (Float.floatToRawIntBits(value) / (float) (1 << MANTISSA_BITS) - BIAS) / LOG2_OF_E;
  }
}
