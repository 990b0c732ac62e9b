package org.nakade.tsumego.game;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Passes what one thread has learned about a frame on to the others. */
final class Noticeboard<T> {
  /** A thread that is not searching misses what goes beyond this, which costs only time. */
  private static final int MOST_UNREAD = 1 << 10;

  private final List<Queue<T>> readers = new CopyOnWriteArrayList<>();

  /** The queue in which a new reader finds the others' notices. */
  Queue<T> join() {
    Queue<T> unread = new ArrayBlockingQueue<>(MOST_UNREAD);
    readers.add(unread);
    return unread;
  }

  boolean hasSeveralReaders() {
    return readers.size() > 1;
  }

  @SuppressWarnings("ReferenceEquality") // A reader is known by its queue.
  void post(T notice, Queue<T> author) {
    for (Queue<T> reader : readers) {
      if (reader != author) {
        reader.offer(notice);
      }
    }
  }
}
