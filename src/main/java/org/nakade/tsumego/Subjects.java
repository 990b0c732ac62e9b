package org.nakade.tsumego;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.GroupFinder;

/** The groups that a task may be about. */
final class Subjects {
  /** A rival group is tried only if it weighs at least one part in this many of the first. */
  private static final int RIVAL_RATIO = 2;

  private final Task task;
  private final GroupFinder finder;
  private final List<Group> groups;

  Subjects(Task task) {
    this.task = task;
    this.finder = new GroupFinder(task.start());
    this.groups = task.groups(finder);
  }

  /** Why the task is no life-and-death problem, or null if it may be one. */
  @Nullable String objection() {
    if (groups.isEmpty()) {
      return "No life-and-death problem found: no group is surrounded.";
    }
    return !task.isPointedOut(groups.get(0)) && finder.isOneOfMany(groups.get(0))
        ? "No single life-and-death problem found: this looks like a whole board."
            + " Name a group with --target, or use survey."
        : null;
  }

  Group likeliest() {
    return groups.get(0);
  }

  /** The other groups that are worth a try. */
  List<Group> rivals() {
    List<Group> rivals = new ArrayList<>(groups.subList(1, groups.size()));
    rivals.removeIf(rival -> finder.weight(rival) * RIVAL_RATIO < finder.weight(likeliest()));
    return rivals;
  }
}
