package org.nakade.tsumego.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ListIterator;
import java.util.SplittableRandom;
import org.nakade.search.ZonedGame;

/**
 * Keeps the zones of all the games that share one table, which knows them by their tokens. A zone
 * is kept with what its pinned cells held, so it can be matched against other positions.
 *
 * <pre>
 * pinned cells, needs | for each pinned cell: cell * 4 + contents | for each need: least, size, cells
 * </pre>
 */
public final class ZoneStore {
  private static final int PAGE_BITS = 15;
  private static final int PAGE = 1 << PAGE_BITS;

  /** A pattern points to most zones, and takes about a third as much again. */
  private static final int BYTES_PER_PAGE = 3 * PAGE;

  private final List<char[]> pages = new ArrayList<>();
  private final long mostPages;
  private int used = PAGE;
  private int games;

  public ZoneStore(long memoryBytes) {
    mostPages = Math.max(1, memoryBytes / BYTES_PER_PAGE);
  }

  /** Tells the positions of one more game from those of the others. */
  long newSalt() {
    return new SplittableRandom(++games).nextLong();
  }

  /** Once memory has run out, no zone promises anything. */
  long tokenOf(Zone zone, WholeBoard board) {
    zone.simplify();
    int length = 2 + zone.pinned.cardinality();
    for (Zone.Need need : zone.needs()) {
      length += 2 + need.cells().length;
    }
    boolean needsPage = used + length > PAGE;
    if (zone.isEverywhere() || length > PAGE || (needsPage && pages.size() == mostPages)) {
      return ZonedGame.EVERYWHERE;
    } else if (needsPage) {
      pages.add(new char[PAGE]);
      used = 0;
    }
    char[] page = pages.get(pages.size() - 1);
    long token = (long) (pages.size() - 1) << PAGE_BITS | used;
    page[used++] = (char) zone.pinned.cardinality();
    page[used++] = (char) zone.needs().size();
    for (int cell = zone.pinned.nextSetBit(0); cell >= 0; cell = zone.pinned.nextSetBit(cell + 1)) {
      page[used++] = (char) (cell << 2 | board.at(cell));
    }
    for (Zone.Need need : zone.needs()) {
      page[used++] = (char) need.least();
      page[used++] = (char) need.cells().length;
      for (int cell : need.cells()) {
        page[used++] = (char) cell;
      }
    }
    return token;
  }

  Zone zoneOf(long token) {
    if (token == ZonedGame.EVERYWHERE) {
      return Zone.everywhere();
    }
    Zone zone = new Zone();
    char[] page = pageOf(token);
    int at = startOf(token);
    int pins = page[at++];
    int needs = page[at++];
    for (; pins > 0; pins--) {
      zone.pin(page[at++] >> 2);
    }
    for (; needs > 0; needs--) {
      int least = page[at++];
      int[] cells = new int[page[at++]];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = page[at++];
      }
      zone.needs().add(new Zone.Need(cells, least));
    }
    return zone;
  }

  boolean pins(long token, int cell) {
    char[] page = pageOf(token);
    int first = startOf(token) + 2;
    for (int at = first; at < first + page[first - 2] && page[at] >> 2 <= cell; at++) {
      if (page[at] >> 2 == cell) {
        return true;
      }
    }
    return false;
  }

  boolean matches(long token, WholeBoard board) {
    char[] page = pageOf(token);
    int at = startOf(token);
    int pins = page[at++];
    int needs = page[at++];
    for (; pins > 0; pins--, at++) {
      if (board.at(page[at] >> 2) != (page[at] & 3)) {
        return false;
      }
    }
    for (; needs > 0; needs--) {
      int missing = page[at++];
      for (int cells = page[at++]; cells > 0; cells--) {
        missing -= board.at(page[at++]) == WholeBoard.EMPTY ? 1 : 0;
      }
      if (missing > 0) {
        return false;
      }
    }
    return true;
  }

  /** A zone that matches, with the cells that are no longer empty taken out of its needs. */
  long fitted(long token, WholeBoard board) {
    Zone zone = zoneOf(token);
    boolean isChanged = false;
    for (ListIterator<Zone.Need> needs = zone.needs().listIterator(); needs.hasNext(); ) {
      Zone.Need need = needs.next();
      int[] left = need.cells().clone();
      int count = 0;
      for (int cell : need.cells()) {
        left[count] = cell;
        count += board.at(cell) == WholeBoard.EMPTY ? 1 : 0;
      }
      isChanged |= count < left.length;
      needs.set(new Zone.Need(Arrays.copyOf(left, count), need.least()));
    }
    return isChanged ? tokenOf(zone, board) : token;
  }

  private char[] pageOf(long token) {
    return pages.get((int) (token >> PAGE_BITS));
  }

  private static int startOf(long token) {
    return (int) token & PAGE - 1;
  }
}
