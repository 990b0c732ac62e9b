package org.nakade.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SgfWriterTest {
  @Property(tries = 200)
  void aTreeIsReadBackAsItWasWritten(@ForAll long seed) {
    Random random = new Random(seed);
    List<SgfNode> nodes = new ArrayList<>(List.of(SgfNode.newRoot().set("CA", "UTF-8")));
    for (int i = random.nextInt(12); i > 0; i--) {
      String text =
          random
              .ints(random.nextInt(12), 0, 14)
              .mapToObj(at -> "[]\\();:B a死é\n%".substring(at, at + 1))
              .collect(joining());
      nodes.add(
          nodes
              .get(random.nextInt(nodes.size()))
              .appendChild()
              .set("C", "x" + text + "x")
              .set("B", "aa"));
    }
    SgfNode read = new SgfReader(SgfWriter.write(nodes.get(0)).getBytes(UTF_8), null).nextTree();
    assertThat(outline(read)).isEqualTo(outline(nodes.get(0)));
  }

  private static List<Object> outline(SgfNode node) {
    return List.of(
        node.has("C") ? node.given("C").text() : "",
        node.children().stream().map(SgfWriterTest::outline).toList());
  }
}
