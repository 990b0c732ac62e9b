package org.nakade.report;

import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar that stays below a report's lines on a terminal, and is gone at the end. */
public final class Progress implements Report {
  private static final int WIDTH = 64;
  private static final int REFRESH_MILLIS = 200;
  private static final String ERASE_LINE = "\r\033[K";

  private final Report report;
  private final BottomLine bottomLine;
  private final ProgressBar bar;

  public Progress(Report report, PrintWriter terminal) {
    this.report = report;
    bottomLine = new BottomLine(terminal);
    bar =
        new ProgressBarBuilder()
            .setTaskName("Solving")
            .setInitialMax(1)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(REFRESH_MILLIS)
            .continuousUpdate()
            .setConsumer(bottomLine)
            .build();
  }

  @Override
  public void expect(long total) {
    bar.maxHint(total);
  }

  @Override
  public void add(Answer answer) {
    bottomLine.printAbove(() -> report.add(answer));
    bar.step();
  }

  @Override
  public void finish() {
    close();
    report.finish();
  }

  @Override
  public void finishEarly(String reason) {
    close();
    report.finishEarly(reason);
  }

  private void close() {
    bar.close();
    bottomLine.close();
  }

  /** The library draws from a thread of its own, so drawing and printing take turns here. */
  private static final class BottomLine implements ProgressBarConsumer {
    private final PrintWriter terminal;
    private String shown = "";
    private boolean closed;

    BottomLine(PrintWriter terminal) {
      this.terminal = terminal;
    }

    @Override
    public int getMaxRenderedLength() {
      return WIDTH;
    }

    @Override
    public synchronized void accept(String rendered) {
      shown = closed ? "" : rendered;
      if (!closed) {
        draw(shown);
      }
    }

    synchronized void printAbove(Runnable printing) {
      draw("");
      printing.run();
      draw(shown);
    }

    @Override
    public synchronized void close() {
      accept("");
      closed = true;
    }

    private void draw(String text) {
      terminal.print(ERASE_LINE + text);
      terminal.flush();
    }
  }
}
