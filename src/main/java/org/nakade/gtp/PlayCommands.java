package org.nakade.gtp;

import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.search.Budget;

/** The commands that ask for a move, and those that set the time for one. */
final class PlayCommands {
  private final Session session;
  private final Player player;
  private final Clock clock = new Clock();

  PlayCommands(Session session, Player player) {
    this.session = session;
    this.player = player;
  }

  void addTo(Commands commands) {
    commands.add("genmove", call -> play(choose(call)));
    commands.add("reg_genmove", call -> session.vertex(choose(call).point()));
    commands.add("lz-genmove_analyze", this::playAndShow);
    commands.addAction("time_settings", this::timeSettings);
    commands.addAction("time_left", this::timeLeft);
    commands.addAction(
        "level",
        call -> {
          int level = call.integer();
          call.end();
          player.setLevel(level);
        });
  }

  private Play choose(Call call) throws Refusal {
    Colour colour = call.colour();
    call.end();
    return new Play(colour, player.choose(colour, clock.limit(colour, call.budget()), shown -> {}));
  }

  private String playAndShow(Call call) throws Refusal {
    AnalysisRequest request = AnalysisRequest.of(call, session);
    Colour colour = request.colour();
    Budget budget = clock.limit(colour, call.budget());
    Feed feed = new Feed(session, call.reply(), request.interval());
    Point move = feed.during(() -> player.choose(colour, budget, feed::show));
    return "play " + play(new Play(colour, move)).replace("PASS", "pass");
  }

  private String play(Play play) throws Refusal {
    session.setGame(session.game().play(play));
    return session.vertex(play.point());
  }

  private void timeSettings(Call call) throws Refusal {
    int main = call.integer();
    int overtime = call.integer();
    int stones = call.integer();
    call.end();
    clock.set(main, overtime, stones);
  }

  private void timeLeft(Call call) throws Refusal {
    Colour colour = call.colour();
    double seconds = Math.max(0, call.number());
    int stones = call.integer();
    call.end();
    clock.setLeft(colour, seconds, stones);
  }
}
