package org.nakade.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Writes game trees as FF[4]. The text is to be saved in UTF-8, as the root then says. */
public final class SgfWriter {
  private SgfWriter() {}

  public static String write(SgfNode root) {
    StringBuilder text = new StringBuilder("(;FF[4]CA[UTF-8]");
    // A node, or the bracket that opens or closes a variation.
    Deque<Object> open = new ArrayDeque<>(List.of(root, ")\n"));
    while (!open.isEmpty()) {
      Object next = open.pop();
      if (!(next instanceof SgfNode node)) {
        text.append(next);
        continue;
      }
      text.append(node == root ? "" : ";");
      for (String property : node.properties()) {
        if (node != root || !(property.equals("FF") || property.equals("CA"))) {
          text.append(property);
          node.values(property)
              .forEach(value -> text.append('[').append(escape(value.text())).append(']'));
        }
      }
      List<SgfNode> children = node.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        boolean branches = children.size() > 1;
        open.push(branches ? ")" : "");
        open.push(children.get(i));
        open.push(branches || node == root ? (branches ? "\n(" : "\n") : "");
      }
    }
    return text.toString();
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("]", "\\]");
  }
}
