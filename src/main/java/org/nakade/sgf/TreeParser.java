package org.nakade.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses one game tree in one encoding. It never fails: sloppy syntax is forgiven and counted, and
 * a node that may have lost properties is marked as damaged.
 */
final class TreeParser {
  /** After these, a parenthesis that would end the tree is one too many. */
  private static final Pattern MORE_PROPERTIES = Pattern.compile("[\\s;]*+[A-Z]{1,2}\\[");

  private static final Pattern MORE_MOVES = Pattern.compile("\\s*+\\(\\s*+;\\s*+[BW]\\[");
  private static final Pattern VALUE_FOLLOWS = Pattern.compile("\\s*+\\[");
  private static final Pattern SET_UP = Pattern.compile("A[BWE]");
  private static final Pattern SWALLOWED =
      Pattern.compile("(A[BWE]|SZ|PL)\\s*+\\[[\\w:\\s]{1,8}\\z");

  /**
   * A parsed tree, with the evidence on its encoding.
   *
   * @param end where the rest of the file starts
   * @param oddities how often the syntax was not as it should be
   * @param foreignText the characters of its values that are not ASCII
   */
  record Parse(SgfNode root, Cursor end, int oddities, String foreignText) {}

  /** Nodes and values together. A tree within these limits fits a heap of 256 MB. */
  private static final int MAX_ITEMS = 500_000;

  private static final int MAX_NESTING = 100_000;

  private final Cursor cursor;
  private final ValueScanner values;
  private final SgfNode top;
  private final Deque<SgfNode> branchPoints = new ArrayDeque<>();
  private SgfNode node;
  private boolean nodeIsOpen;
  private @Nullable String property;
  private boolean hasSetUp;
  private boolean finished;
  private int oddities;
  private int items;

  private TreeParser(Cursor start, Encoding encoding) {
    cursor = new Cursor(start);
    values = new ValueScanner(cursor, encoding);
    top = new SgfNode(cursor.place());
    node = top;
  }

  /** Parses the tree at {@code start}, which stays where it is. */
  static Parse parse(Cursor start, Encoding encoding) {
    TreeParser parser = new TreeParser(start, encoding);
    while (!parser.finished) {
      parser.step();
      parser.checkLimits();
    }
    SgfNode top = parser.top;
    SgfNode root = top.children().size() == 1 ? top.children().get(0) : top;
    return new Parse(root, parser.cursor, parser.oddities, parser.values.foreignText());
  }

  private void step() {
    int next = cursor.peek();
    switch (next) {
      case Cursor.END -> cutShort(cursor.place(), "the file ends before its game tree does");
      case '(' -> openVariation();
      case ')' -> closeVariation();
      case ';' -> {
        startNode();
        cursor.take();
      }
      case '[' -> readValue();
      default -> {
        if (isLetter(next)) {
          readName();
        } else {
          skipStray();
        }
      }
    }
  }

  private void checkLimits() {
    if (items > MAX_ITEMS) {
      refuseTree("the game tree has more than " + MAX_ITEMS + " nodes and values");
    } else if (branchPoints.size() > MAX_NESTING) {
      refuseTree("variations are nested more than " + MAX_NESTING + " deep");
    }
  }

  /** Drops what was read and skips the rest, so that the next tree is read as usual. */
  private void refuseTree(String cause) {
    top.removeChildren(child -> true);
    top.addChild(top.place()).markDamaged(new Fault(top.place(), cause));
    for (long depth = finished ? 0 : branchPoints.size();
        depth > 0 && cursor.peek() != Cursor.END; ) {
      if (cursor.peek() == '[') {
        values.read();
      } else {
        int next = cursor.take();
        depth += next == '(' ? 1 : next == ')' ? -1 : 0;
      }
    }
    finished = true;
  }

  private void openVariation() {
    cursor.take();
    branchPoints.push(node);
    closeNode();
  }

  private void closeVariation() {
    cursor.take();
    if (branchPoints.size() > 1) {
      node = branchPoints.pop();
      closeNode();
    } else if (cursor.sees(MORE_PROPERTIES) || (hasSetUp && cursor.sees(MORE_MOVES))) {
      oddities++;
    } else {
      finished = true;
    }
  }

  private void startNode() {
    items++;
    node = node.addChild(cursor.place());
    nodeIsOpen = true;
    property = null;
  }

  private void closeNode() {
    nodeIsOpen = false;
    property = null;
  }

  private SgfNode openNode() {
    if (!nodeIsOpen) {
      startNode();
    }
    return node;
  }

  private void readName() {
    Place place = cursor.place();
    StringBuilder letters = new StringBuilder();
    while (isLetter(cursor.peek())) {
      letters.append((char) cursor.take());
    }
    String name = shortName(letters.toString());
    if (cursor.peek() == '[' || cursor.sees(VALUE_FOLLOWS)) {
      openNode();
      property = name;
      hasSetUp |= isSetUp(name);
    } else if (SET_UP.matcher(letters).lookingAt()) {
      damage(place, letters.substring(0, 2) + " is not followed by a value in brackets");
    } else if (isSetUp(property) && cursor.peek() != Cursor.END) {
      damage(place, "\"" + letters + "\" stands outside the brackets of " + property);
    } else {
      oddities++;
    }
  }

  private void readValue() {
    SgfValue value = values.read();
    String owner = property == null ? "a value" : "a value of " + property;
    if (!values.wasClosed()) {
      boolean atEnd = cursor.peek() == Cursor.END;
      cutShort(value.place(), atEnd ? "the file ends inside " + owner : owner + " is never closed");
      return;
    }
    if (property == null) {
      damage(value.place(), "a value belongs to no property");
      return;
    }
    items++;
    node.add(property, value);
    if (values.leftBracketOpen()) {
      oddities++;
      Matcher lost = SWALLOWED.matcher(value.text());
      if (lost.find()) {
        damage(value.place(), owner + " is not closed before " + lost.group(1));
      }
    }
  }

  private void skipStray() {
    if (cursor.take() > ' ') {
      oddities++;
    }
  }

  private void damage(Place place, String cause) {
    oddities++;
    openNode().markDamaged(new Fault(place, cause));
  }

  private void cutShort(Place place, String cause) {
    damage(place, cause);
    finished = true;
  }

  /** Before FF[4], names could be spelled out: only the capitals of AddBlack count. */
  private static String shortName(String letters) {
    if (letters.length() <= 2) {
      return letters.toUpperCase(Locale.ROOT);
    }
    String capitals = letters.replaceAll("[a-z]", "");
    return capitals.isEmpty() ? letters : capitals;
  }

  private static boolean isSetUp(@Nullable String name) {
    return "AB".equals(name) || "AW".equals(name) || "AE".equals(name);
  }

  private static boolean isLetter(int b) {
    return (b >= 'A' && b <= 'Z') || (b >= 'a' && b <= 'z');
  }
}
