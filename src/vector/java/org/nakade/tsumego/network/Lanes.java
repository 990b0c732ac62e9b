package org.nakade.tsumego.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The processor's vectors. */
final class Lanes {
  static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() <= Arithmetic.BLOCK
          ? FloatVector.SPECIES_PREFERRED
          : FloatVector.SPECIES_512;
  static final int LANES = SPECIES.length();

  /** Masked with this, an index cannot overflow, so the compiler folds offsets into addresses. */
  static final int SMALL = 0xFFF_FFFF;

  private Lanes() {}
}
