"""Fills the rest of the board, as KaTrain does, so that a whole-board engine plays the problem.

The defender gets half of the board as settled area. The attacker wins only by keeping all the rest,
the problem's group included. Neither side is given ko threats.
"""
from position import OPPONENT, Unsuitable

MARGIN = 4
ATTACKERS_LEAD = 5.5


def attacker_of(position):
    """The colour that stands further out, seen from the edges that the problem touches."""
    box = position.box(0)
    last = position.size - 1

    def openness(point):
        distance = 0
        for axis in (0, 1):
            low, high = box[0][axis], box[-1][axis]
            if (low == 0) == (high == last):
                distance += abs(point[axis] - (low + high) / 2)
            else:
                distance += point[axis] if low == 0 else last - point[axis]
        return distance

    def mean(colour):
        own = [openness(point) for point, stone in position.stones.items() if stone == colour]
        return sum(own) / len(own)

    return max("BW", key=mean)


def framed(position, attacker):
    """The stones of the whole board, the empty points inside the frame, and White's komi."""
    inside = position.box(MARGIN - 1)
    (left, top), (right, bottom) = inside[0], inside[-1]
    size = position.size

    def distance(point):
        return max(left - point[0], point[0] - right, top - point[1], point[1] - bottom)

    outside = [(x, y) for y in range(size) for x in range(size) if distance((x, y)) > 0]
    beyond_wall = sorted((point for point in outside if distance(point) > 1), key=distance, reverse=True)
    share = beyond_wall[: size * size // 2]
    filling = dict.fromkeys(outside, attacker) | dict.fromkeys(share, OPPONENT[attacker])
    eyes = {
        (x, y)
        for x, y in outside
        if x % 2 == y % 2 == 0
        and all(
            filling.get((x + dx, y + dy)) == filling[x, y]
            for dx in (-1, 0, 1)
            for dy in (-1, 0, 1)
            if 0 <= x + dx < size and 0 <= y + dy < size
        )
    }
    handicap = size * size - 2 * len(share) - ATTACKERS_LEAD
    if len(eyes.intersection(share)) < 2 or handicap > 150:
        raise Unsuitable("no room for a frame")
    stones = position.stones | {point: colour for point, colour in filling.items() if point not in eyes}
    return stones, [point for point in inside if point not in stones], handicap if attacker == "B" else -handicap
