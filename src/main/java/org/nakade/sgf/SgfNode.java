package org.nakade.sgf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of a game tree. Trees may be very deep, so walk them without recursion. */
public final class SgfNode {
  private final Place place;
  private final Map<String, List<SgfValue>> properties = new LinkedHashMap<>(4);
  private final List<SgfNode> children = new ArrayList<>(1);
  private @Nullable Fault damage;

  SgfNode(Place place) {
    this.place = place;
  }

  public Place place() {
    return place;
  }

  public boolean has(String property) {
    return properties.containsKey(property);
  }

  /** The values in file order, merged where the property is repeated; empty where it is absent. */
  public List<SgfValue> values(String property) {
    return Collections.unmodifiableList(properties.getOrDefault(property, List.of()));
  }

  /** The first value that is not blank. Editors write a blank one for "not given". */
  public @Nullable SgfValue given(String property) {
    for (SgfValue value : values(property)) {
      if (!value.text().isBlank()) {
        return value;
      }
    }
    return null;
  }

  public List<SgfNode> children() {
    return Collections.unmodifiableList(children);
  }

  /** Why properties of this node may be missing, or null where it was read whole. */
  public @Nullable Fault damage() {
    return damage;
  }

  void add(String property, SgfValue value) {
    properties.computeIfAbsent(property, name -> new ArrayList<>(1)).add(value);
  }

  SgfNode addChild(Place childPlace) {
    SgfNode child = new SgfNode(childPlace);
    children.add(child);
    return child;
  }

  void markDamaged(Fault fault) {
    if (damage == null) {
      damage = fault;
    }
  }
}
