package org.nakade.sgf;

/** One value of a property, decoded and unescaped, with the place of its opening bracket. */
public record SgfValue(String text, Place place) {
  /** The text without blanks, for numbers and points that were padded or wrapped. */
  public String token() {
    StringBuilder token = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (!Character.isWhitespace(next) && !Character.isSpaceChar(next)) {
        token.append(next);
      }
    }
    return token.toString();
  }
}
