package org.nakade.tsumego.tactics;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Legality;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.StakeKind;

/** A random fight on a board that random play has filled. The defender is black. */
record RandomTactics(Position position, Tactic tactic) {
  static RandomTactics on(BoardSize size, double share, Random random) {
    while (true) {
      Position position = Position.of(size, Map.of());
      for (int i = 0; i < share * size.area(); i++) {
        Point point = size.points().get(random.nextInt(size.area()));
        Colour side = random.nextBoolean() ? Colour.BLACK : Colour.WHITE;
        if (position.legality(side, point) == Legality.LEGAL) {
          position = position.play(side, point).without(List.of());
        }
      }
      WeakPoints weak = new WeakPoints(position);
      List<Tactic> tactics =
          List.of(weak.captures(), weak.doubleAttacks(), weak.races(), weak.links())
              .get(random.nextInt(4))
              .stream()
              .filter(tactic -> tactic.defender() == Colour.BLACK)
              .toList();
      if (!tactics.isEmpty()) {
        Tactic one = tactics.get(random.nextInt(tactics.size()));
        boolean needsAll =
            one.kind() == StakeKind.CAPTURE && one.stones().size() > 1 && random.nextBoolean();
        return new RandomTactics(position, Tactic.of(one.kind(), position, one.stones(), needsAll));
      }
    }
  }
}
