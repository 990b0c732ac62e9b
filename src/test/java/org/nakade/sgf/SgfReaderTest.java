package org.nakade.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SgfReaderTest {
  @ParameterizedTest
  @CsvSource({
    "GBK, 黑先",
    "GBK, 手番は黒",
    "Big5, 黑先成功",
    "Shift_JIS, 白先黒死が可能",
    "EUC-JP, 黒先白死",
    "ISO-2022-JP, 黒先白死",
    "EUC-KR, 백선",
    "windows-1252, Voilà",
    "windows-1251, Ход чёрных. Убейте белую группу в углу доски одним ходом",
    "UTF-16LE, 黑先",
    "UTF-16BE, 黑先",
    "UTF-16, 黑先"
  })
  void decodesTextThatNamesNoCharset(String charset, String comment) {
    byte[] file = ("(;C[" + comment + "]AB[aa])").getBytes(Charset.forName(charset));
    SgfNode root = new SgfReader(file, null).nextTree();
    assertThat(root.given("C").text()).isEqualTo(comment);
    assertThat(root.values("AB")).extracting(SgfValue::text).containsExactly("aa");
  }

  @Test
  void joinedFilesKeepTheirOwnEncodings() {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.writeBytes("(;C[白先])".getBytes(Charset.forName("GBK")));
    joined.writeBytes("(;C[白先])".getBytes(UTF_8));
    SgfReader reader = new SgfReader(joined.toByteArray(), null);
    assertThat(reader.nextTree().given("C").text()).isEqualTo("白先");
    assertThat(reader.nextTree().given("C").text()).isEqualTo("白先");
    assertThat(reader.nextTree()).isNull();
  }

  @Test
  void aGivenCharsetBeatsTheLabel() {
    Charset koi = Charset.forName("KOI8-R");
    byte[] file = "(;CA[GBK]C[да])".getBytes(koi);
    assertThat(new SgfReader(file, koi).nextTree().given("C").text()).isEqualTo("да");
  }

  @Test
  void placesCountLinesAndCharacters() {
    assertThat(parse("(;GM[1]\r\nC[黑先]AB[aa])").given("AB").place()).isEqualTo(new Place(2, 8));
  }

  @Test
  void unescapedBracketsStayInTheComment() {
    SgfNode root = parse("(;C[by Lee [3d] (see; below)]AB[aa])");
    assertThat(root.given("C").text()).isEqualTo("by Lee [3d] (see; below)");
    assertThat(root.has("AB")).isTrue();
  }

  @Test
  void aSurplusParenthesisDoesNotEndTheTree() {
    assertThat(parse("(;AB[aa](;B[bb]))(;B[cc]))").children()).hasSize(2);
    assertThat(parse("(;AB[aa])AW[bb])").has("AW")).isTrue();
  }

  @Test
  void nestingUpToTheLimitNeedsNoStack() {
    int levels = 100_000;
    SgfNode node = parse("(;B[aa]".repeat(levels) + ")".repeat(levels));
    int depth = 1;
    for (; !node.children().isEmpty(); depth++) {
      node = node.children().get(0);
    }
    assertThat(depth).isEqualTo(levels);
  }

  @Property
  void escapedTextComesBackAsItWas(
      @ForAll @Chars({'[', ']', '\\', '(', ')', ';', 'A', 'B', 'a', ' ', '\n', '黒'}) String text) {
    SgfNode root = parse("(;C[" + text.replace("\\", "\\\\").replace("]", "\\]") + "]AW[aa])");
    assertThat(root.values("C")).extracting(SgfValue::text).containsExactly(text);
    assertThat(root.has("AW")).isTrue();
  }

  private static SgfNode parse(String sgf) {
    return new SgfReader(sgf.getBytes(UTF_8), null).nextTree();
  }
}
