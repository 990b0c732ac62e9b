package org.nakade.sgf;

/** A place in a file. Lines and columns count from 1, and a column is a character. */
public record Place(int line, int column) {
  static final Place START = new Place(1, 1);

  @Override
  public String toString() {
    return "line " + line + ", column " + column;
  }
}
