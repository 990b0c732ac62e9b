const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const SIGNS = {alive: "✓", dead: "✕", seki: "=", unsettled: "!", unknown: "?"};

/** Points as {x, y}, from a flat list of numbers. */
function points(numbers) {
  return Array.from({length: numbers.length / 2}, (_, i) => ({x: numbers[2 * i], y: numbers[2 * i + 1]}));
}

/** A problem's stones, on which moves can be played. */
class Board {
  constructor(card) {
    [this.width, this.height] = card.size;
    this.stones = new Map();
    for (const [colour, list] of [["B", card.black], ["W", card.white]]) {
      points(list).forEach(point => this.stones.set(this.index(point), {...point, colour, number: 0}));
    }
  }

  index({x, y}) {
    return y * this.width + x;
  }

  contains({x, y}) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  vertex(point) {
    if (this.contains(point)) return COLUMNS[point.x] + (this.height - point.y);
    return point.x < 0 ? "pass" : "off the board";
  }

  neighbours({x, y}) {
    return [{x: x - 1, y}, {x: x + 1, y}, {x, y: y - 1}, {x, y: y + 1}].filter(next => this.contains(next));
  }

  /** An illegal move stays on the board, since it is what a finding shows. */
  play(point, colour, number) {
    if (!this.contains(point)) return;
    this.stones.set(this.index(point), {...point, colour, number});
    for (const next of this.neighbours(point)) {
      const stone = this.stones.get(this.index(next));
      if (stone && stone.colour !== colour) this.captureIfBreathless(stone);
    }
  }

  captureIfBreathless(first) {
    const chain = new Set([first]);
    for (const stone of chain) {
      for (const next of this.neighbours(stone)) {
        const other = this.stones.get(this.index(next));
        if (!other) return;
        if (other.colour === first.colour) chain.add(other);
      }
    }
    chain.forEach(stone => this.stones.delete(this.index(stone)));
  }
}

/** Markup for the lines and their names. Only true edges of the board are drawn as edges. */
function drawGrid(board, [left, top, right, bottom]) {
  const from = line => (line === 0 ? 0 : line - 0.5);
  const to = (line, count) => (line === count - 1 ? line : line + 0.5);
  const stroke = (line, count, path) =>
    `<path class="grid${line === 0 || line === count - 1 ? " edge" : ""}" d="${path}"/>`;
  const isStar = (line, count) => count >= 13 && [3, count - 4, (count - 1) / 2].includes(line);
  let svg = "";
  for (let x = left; x <= right; x++) {
    svg += stroke(x, board.width, `M${x} ${from(top)}V${to(bottom, board.height)}`);
    svg += `<text class="name" x="${x}" y="${top - 0.68}">${COLUMNS[x]}</text>`;
  }
  for (let y = top; y <= bottom; y++) {
    svg += stroke(y, board.height, `M${from(left)} ${y}H${to(right, board.width)}`);
    svg += `<text class="name" x="${left - 0.85}" y="${y + 0.14}">${board.height - y}</text>`;
    for (let x = left; x <= right; x++) {
      if (isStar(x, board.width) && isStar(y, board.height)) svg += `<circle class="star" cx="${x}" cy="${y}" r="0.09"/>`;
    }
  }
  return svg;
}

/** Markup for an exhibit after some of its moves. It holds numbers only, never a file's text. */
function drawBoard(card, exhibit, step) {
  const board = new Board(card);
  points(exhibit.moves).slice(0, step).forEach((move, i) => board.play(move, exhibit.colours[i], i + 1));
  const atStake = new Set(points(exhibit.target).map(point => board.index(point)));
  const [left, top, right, bottom] = exhibit.view;
  const box = [left - 1.3, top - 1.3, right - left + 2, bottom - top + 2];
  let svg = `<rect class="wood" x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" rx="0.2"/>`;
  svg += drawGrid(board, exhibit.view);
  for (const [index, {x, y, colour, number}] of board.stones) {
    if (x < left || x > right || y < top || y > bottom) continue;
    svg += `<circle class="stone ${colour}" cx="${x}" cy="${y}" r="0.475"/>`;
    if (number > 0) {
      svg += `<text class="${colour}${number > exhibit.recorded ? " proof" : ""}" x="${x}" y="${y + 0.18}">${number}</text>`;
      if (number === step) svg += `<circle class="last" cx="${x}" cy="${y}" r="0.46"/>`;
    } else if (exhibit.signs?.[index] in SIGNS) {
      svg += `<text class="${colour}" x="${x}" y="${y + 0.18}">${SIGNS[exhibit.signs[index]]}</text>`;
    } else if (atStake.has(index)) {
      svg += `<path class="stake ${colour}" d="M${x} ${y - 0.22}l0.2 0.35h-0.4z"/>`;
    }
  }
  return `<svg viewBox="${box.join(" ")}" role="img" aria-label="The board after ${step} moves">${svg}</svg>`;
}
