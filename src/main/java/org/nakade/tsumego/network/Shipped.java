package org.nakade.tsumego.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The networks in the jar. Each is loaded when it is first needed. */
final class Shipped {
  private Shipped() {}

  static final class Search {
    static final Network NETWORK = load("weights.bin");

    private Search() {}
  }

  static final class ForTactics {
    static final Network NETWORK = load("tactics.bin");

    private ForTactics() {}
  }

  static final class FirstImpressions {
    static final Network NETWORK = load("first-impressions.bin");

    private FirstImpressions() {}
  }

  private static Network load(String name) {
    try (InputStream in = Shipped.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException("the jar has no " + name);
      }
      return Network.of(in.readAllBytes());
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
