"""The root position of a plain SGF file: as much as the peers need."""
import re
from dataclasses import dataclass

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
VALUE = r"\[((?:\\.|[^\\\]])*)\]"
PROPERTY = re.compile(rf"\s*([A-Z]+)((?:\s*{VALUE})+)", re.S)
OPPONENT = {"B": "W", "W": "B"}


class Unsuitable(Exception):
    """Why a peer cannot take a problem."""


@dataclass
class Position:
    size: int
    stones: dict
    to_play: str
    target: tuple

    def vertex(self, point):
        return f"{COLUMNS[point[0]]}{self.size - point[1]}"

    def box(self, margin):
        """The points of the stones' rectangle, widened by the margin and out to a nearby edge."""
        def span(values):
            low, high = min(values) - margin, max(values) + margin
            return range(0 if low <= 2 else low, self.size if high >= self.size - 3 else high + 1)

        columns, rows = map(span, zip(*self.stones))
        return [(x, y) for y in rows for x in columns]

    def sgf(self):
        def values(points):
            return "".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y in points)

        setup = "".join(f"A{colour}" + values(p for p in self.stones if self.stones[p] == colour) for colour in "BW")
        mark = "MA" + values([self.target]) if self.target else ""
        return f"(;FF[4]SZ[{self.size}]PL[{self.to_play}]{setup}{mark})"


def read_position(path, label):
    if str(label.get("index") or 1) != "1":
        raise Unsuitable("not the first problem of its file")
    root = root_properties(path.read_bytes().decode("latin-1"))
    size = root.get("SZ", ["19"])[0]
    if size not in map(str, range(2, 20)):
        raise Unsuitable("the board is not square, or is larger than 19x19")
    size = int(size)
    stones = {point: colour for colour in "BW" for point in points(root.get("A" + colour, []), size)}
    if set(stones.values()) != {"B", "W"}:
        raise Unsuitable("the root node does not set up both colours")
    to_play = label.get("toPlay") or root.get("PL", ["B"])[0]
    if to_play not in OPPONENT:
        raise Unsuitable("the side to move is not B or W")
    target = next((point for point in points(root.get("MA", []), size) if point in stones), None)
    return Position(size, stones, to_play, target)


def root_properties(text):
    start = re.search(r"\(\s*;", text)
    properties = {}
    found = start and PROPERTY.match(text, start.end())
    while found:
        properties.setdefault(found[1], []).extend(re.findall(VALUE, found[2], re.S))
        found = PROPERTY.match(text, found.end())
    return properties


def points(values, size):
    letter = f"[a-{chr(96 + size)}]"
    for value in values:
        if not re.fullmatch(f"{letter}{{2}}(:{letter}{{2}})?", value):
            raise Unsuitable("a point is malformed or off the board")
        left, top, right, bottom = (ord(c) - 97 for c in value[:2] + value[-2:])
        yield from ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
