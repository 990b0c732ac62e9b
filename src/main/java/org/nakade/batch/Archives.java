package org.nakade.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Opens zip archives as the systems of their day wrote them. */
final class Archives {
  private Archives() {}

  static boolean isZip(byte[] head) {
    String start = new String(head, 0, Math.min(head.length, 4), ISO_8859_1);
    return start.equals("PK\3\4") || start.equals("PK\5\6");
  }

  /** An archive does not say what charset its names are in, unless that is UTF-8. */
  static ZipFile open(Path archive) throws IOException {
    try {
      return new ZipFile(archive.toFile(), UTF_8);
    } catch (ZipException notUtf8) {
      try {
        return new ZipFile(archive.toFile(), Charset.forName("GB18030"));
      } catch (ZipException notChinese) {
        return new ZipFile(archive.toFile(), Charset.forName("IBM437"));
      }
    }
  }

  static List<? extends ZipEntry> members(ZipFile zip) {
    return zip.stream()
        .filter(entry -> !entry.isDirectory())
        .sorted(Comparator.comparing(ZipEntry::getName, NaturalOrder::compare))
        .toList();
  }
}
