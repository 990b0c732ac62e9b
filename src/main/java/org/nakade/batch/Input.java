package org.nakade.batch;

/** A file, a member of an archive or standard input. */
public sealed interface Input {
  /** The name under which it is reported. */
  String name();

  /** An input that was read. */
  @SuppressWarnings("ArrayRecordComponent") // Handed on once; a copy would double the memory.
  record Content(String name, byte[] bytes) implements Input {}

  /** An input that could not be read. The cause is for the user. */
  record Unreadable(String name, String cause) implements Input {}
}
