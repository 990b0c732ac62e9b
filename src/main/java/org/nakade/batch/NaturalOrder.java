package org.nakade.batch;

/** Orders names as people count: 2 before 10, whatever the case, the same in every locale. */
public final class NaturalOrder {
  private NaturalOrder() {}

  public static int compare(String one, String other) {
    int i = 0;
    int j = 0;
    while (i < one.length() && j < other.length()) {
      int order;
      if (isDigit(one, i) && isDigit(other, j)) {
        int iEnd = endOfNumber(one, i);
        int jEnd = endOfNumber(other, j);
        order = compareNumbers(one.substring(i, iEnd), other.substring(j, jEnd));
        i = iEnd;
        j = jEnd;
      } else {
        order = Integer.compare(rank(one.charAt(i++)), rank(other.charAt(j++)));
      }
      if (order != 0) {
        return order;
      }
    }
    int order = Integer.compare(one.length() - i, other.length() - j);
    return order != 0 ? order : one.compareTo(other);
  }

  private static int compareNumbers(String one, String other) {
    int width = Math.max(one.length(), other.length());
    return ("0".repeat(width - one.length()) + one)
        .compareTo("0".repeat(width - other.length()) + other);
  }

  /** The slash comes first, so that an archive is in the order of the folder that it holds. */
  private static int rank(char character) {
    return character == '/' ? -1 : Character.toLowerCase(character);
  }

  private static int endOfNumber(String name, int start) {
    int end = start;
    while (end < name.length() && isDigit(name, end)) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(String name, int at) {
    return name.charAt(at) >= '0' && name.charAt(at) <= '9';
  }
}
