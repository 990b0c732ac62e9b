package org.nakade.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes one JSON object to a line. */
public final class JsonLines {
  /** Writes the fields of one object. */
  @FunctionalInterface
  public interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private static final JsonFactory FACTORY = new JsonFactory();

  private final PrintWriter out;

  public JsonLines(PrintWriter out) {
    this.out = out;
  }

  /** The line is written whole and flushed, so that a reader never meets half an object. */
  public void write(Fields fields) {
    out.print(line(fields) + "\n");
    out.flush();
  }

  /** One object, without a line break. */
  public static String line(Fields fields) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      json.writeStartObject();
      fields.write(json);
      json.writeEndObject();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    // JSON allows some control codes in strings; PlainText spells them as JSON escapes.
    return PlainText.of(line.toString());
  }

  /** Writes the field "millis", to the microsecond. */
  public static void writeMillis(JsonGenerator json, double millis) throws IOException {
    json.writeNumberField("millis", Math.round(millis * 1000) / 1000.0);
  }

  public static void writeStrings(JsonGenerator json, String field, Iterable<String> strings)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (String string : strings) {
      json.writeString(string);
    }
    json.writeEndArray();
  }
}
