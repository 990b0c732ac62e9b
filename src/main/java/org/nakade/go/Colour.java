package org.nakade.go;

/** A player, or the colour of a stone. */
public enum Colour {
  BLACK("B", "Black"),
  WHITE("W", "White");

  private final String letter;
  private final String word;

  Colour(String letter, String word) {
    this.letter = letter;
    this.word = word;
  }

  public Colour opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** "B" or "W". */
  public String letter() {
    return letter;
  }

  /** "Black" or "White". */
  public String word() {
    return word;
  }
}
