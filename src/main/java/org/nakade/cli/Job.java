package org.nakade.cli;

import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nakade.batch.Input;
import org.nakade.batch.InputFinder;
import org.nakade.problem.Problem;
import org.nakade.problem.ProblemReader;
import org.nakade.problem.Reading;
import org.nakade.report.Answer.Source;
import org.nakade.sgf.SgfReader;

/** One line of the output to be: a problem to work on, or the reason why there is none. */
sealed interface Job {
  InputFinder.Format SGF = new InputFinder.Format(".sgf", SgfReader::startsLikeSgf);

  Source source();

  /** A problem to work on. */
  record Ready(Source source, Reading.Posed posed) implements Job {
    Problem problem() {
      return posed.problem();
    }
  }

  /** An input or a problem that could not be read. */
  record Refused(Source source, String message) implements Job {}

  /** Hands on the jobs of an input, at least one, as they are read. */
  static void forEachIn(Input input, @Nullable Charset charset, Consumer<Job> consumer) {
    if (input instanceof Input.Unreadable unreadable) {
      consumer.accept(new Refused(new Source(input.name(), 1, false), unreadable.cause()));
      return;
    }
    int index = 1;
    try {
      ProblemReader reader = new ProblemReader(((Input.Content) input).bytes(), charset);
      for (; reader.hasNext(); index++) {
        Reading reading = reader.next();
        consumer.accept(
            of(new Source(input.name(), index, index > 1 || reader.hasNext()), reading));
      }
    } catch (OutOfMemoryError tooLarge) {
      Source source = new Source(input.name(), index, index > 1);
      consumer.accept(new Refused(source, "the game tree does not fit in memory"));
    }
  }

  private static Job of(Source source, Reading reading) {
    return reading instanceof Reading.Posed posed
        ? new Ready(source, posed)
        : new Refused(source, ((Reading.Broken) reading).fault().toString());
  }
}
