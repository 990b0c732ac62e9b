// The mode in which stones are put on the board.
import {PLAYERS} from "../report/board.js";
import {aroundFight, partOf} from "./framing.js";
import {choice, enable, onClick, selectById, tell} from "./panel.js";
import {boardAfter, emptyPosition, isOnBoard, pointOf, stonesOf} from "./position.js";
import {stopSearch} from "./routes.js";

/** @typedef {import("./position.js").Position} Position */

/** @type {Record<string, string>} */
const ADVICE = {
  B: "Place Black's stones. Put in the group and the wall round it. A second click takes a stone off.",
  W: "Place White's stones. Put in the group and the wall round it. A second click takes a stone off.",
  erase: "Take stones off. Click each one.",
  stake: "Choose the stones at stake. Click their chains. With none chosen, nakade works them out.",
};

/** Each goal for one's own stones, with the opponent's in the same fight. */
const GOALS = [["live", "kill"], ["save", "capture"], ["connect", "cut"]];

export class SetupMode {
  #tool = "B";
  /** @type {Position[]} */
  #earlier = [];
  /** It stays as it is while stones are placed, or the board would move under the hand. */
  #view = [0, 0, 0, 0];
  #showTool = choice("tools", tool => this.#choose(tool));

  /** @param {import("./page.js").Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Record<string, () => void>} */
    this.keys = {
      b: () => this.#choose("B"), w: () => this.#choose("W"), e: () => this.#choose("erase"), t: () => this.#choose("stake"),
      u: () => this.#undo(),
    };
    onClick("setup-undo", () => this.#undo());
    onClick("clear", () => this.#change(emptyPosition(table.position.board)));
    onClick("solve-it", () => table.switchTo("solve"));
    for (const id of ["to-play", "goal"]) selectById(id).addEventListener("change", () => this.#ask());
    selectById("size").addEventListener("change", () => this.#resize(selectById("size").value));
  }

  enter() {
    stopSearch();
    this.#earlier = [];
    this.#frame();
    this.#show();
  }

  /** @param {string} vertex @param {boolean} isOther whether the other colour is wanted */
  point(vertex, isOther) {
    if (this.#tool === "stake") return this.#stake(vertex);
    const {position} = this.table;
    const board = {...position.board, ko: null};
    const side = (this.#tool === "B") !== isOther ? "black" : "white";
    const places = this.#tool !== "erase" && !board[side].includes(vertex);
    if (!places && !stonesOf(position).includes(vertex)) return;
    board.black = board.black.filter(stone => stone !== vertex);
    board.white = board.white.filter(stone => stone !== vertex);
    if (places) board[side].push(vertex);
    // What the file said of its own position may no longer be true.
    this.#change({...position, board, target: position.target?.filter(stone => stone !== vertex), hints: undefined});
  }

  /** @returns {import("./goban.js").Scene} */
  scene() {
    const {position} = this.table;
    const hand = this.#tool === "B" || this.#tool === "W" ? this.#tool : null;
    return {position, moves: [], target: position.target ?? [], view: this.#view, hand, offersOtherColour: true};
  }

  /** Outside a race, the stones at stake have one colour, which settles whose goal it is. @param {string} vertex */
  #stake(vertex) {
    const {position} = this.table;
    const board = boardAfter(position, []);
    const stone = board.stones.get(board.index(pointOf(vertex, board)));
    if (!stone) return;
    const chain = board.chain(stone).map(each => board.vertex(each));
    const friends = stone.colour === "B" ? position.board.black : position.board.white;
    const isRace = position.goal === "race";
    const others = (position.target ?? []).filter(each => friends.includes(each) !== isRace && !chain.includes(each));
    const target = position.target?.includes(vertex) ? others : [...others, ...chain];
    const fitting = defends(position.goal) === (stone.colour === position.toPlay) ? position.goal : opposite(position.goal);
    this.#change({...position, goal: position.goal === "live" || position.goal === "kill" ? null : fitting, target});
  }

  /** Takes the first player and the goal from their menus. */
  #ask() {
    const {position} = this.table;
    const toPlay = selectById("to-play").value === "W" ? "W" : "B";
    if (toPlay === position.toPlay) {
      const goal = selectById("goal").value || null;
      this.#change({...position, goal, target: fits(goal, position) ? position.target : []});
    } else {
      // The same stones stay at stake, so the goal turns round.
      const hints = position.hints && {...position.hints, goal: opposite(position.hints.goal)};
      this.#change({...position, board: {...position.board, ko: null}, toPlay, goal: opposite(position.goal), hints});
    }
  }

  /** The stones stay in the corner that they are nearest to. @param {string} name such as "9x9" */
  #resize(name) {
    const {position} = this.table;
    const [width, height] = name.split("x").map(Number);
    const resized = boardAfter(emptyPosition({width, height}), []);
    const points = stonesOf(position).map(stone => pointOf(stone, position.board));
    /** @type {(axis: "x" | "y", from: number, to: number) => number} */
    const shift = (axis, from, to) => (points.reduce((sum, point) => sum + point[axis] - (from - 1) / 2, 0) > 0 ? to - from : 0);
    const [dx, dy] = [shift("x", position.board.width, width), shift("y", position.board.height, height)];
    /** @type {(stones?: string[]) => string[]} */
    const moved = (stones = []) => stones
      .map(stone => pointOf(stone, position.board))
      .map(({x, y}) => resized.vertex({x: x + dx, y: y + dy}))
      .filter(stone => isOnBoard(stone, resized));
    const board = {width, height, black: moved(position.board.black), white: moved(position.board.white)};
    this.#change({...position, board, target: moved(position.target), hints: undefined});
  }

  /** @param {Position} position */
  #change(position) {
    this.#earlier.push(this.table.position);
    this.#replace(position);
  }

  #undo() {
    const position = this.#earlier.pop();
    if (position) this.#replace(position);
  }

  /** @param {Position} position */
  #replace(position) {
    const before = this.table.position;
    const isOneStone = Math.abs(stonesOf(before).length - stonesOf(position).length) <= 1;
    this.table.position = position;
    if (before.board.width !== position.board.width || before.board.height !== position.board.height || !isOneStone) this.#frame();
    this.#show();
  }

  /** A phone starts with a corner, whose points a finger can hit. */
  #frame() {
    const {position} = this.table;
    const isPhone = matchMedia("(max-width: 46rem)").matches;
    if (!isPhone) this.#view = partOf(position.board, "whole");
    else if (stonesOf(position).length === 0) this.#view = partOf(position.board, "top left");
    else this.#view = aroundFight(position, [], [], 3);
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    this.#show();
  }

  #show() {
    const {position} = this.table;
    const sizes = selectById("size");
    const size = `${position.board.width}x${position.board.height}`;
    if (![...sizes.options].some(option => option.value === size)) sizes.add(new Option(size));
    sizes.value = size;
    selectById("to-play").value = position.toPlay;
    selectById("goal").value = goalOf(position) ?? "";
    selectById("goal").title = `What ${PLAYERS[position.toPlay]} is to do`;
    const hasStones = stonesOf(position).length > 0;
    enable({"setup-undo": this.#earlier.length > 0, "clear": hasStones, "solve-it": hasStones});
    this.#showTool(this.#tool);
    tell(ADVICE[this.#tool]);
    this.table.show();
  }
}

/** The chosen goal, or the one that follows from the chosen stones. @param {Position} position */
function goalOf({goal, target, board, toPlay}) {
  if (goal || !target?.length) return goal;
  return board.black.includes(target[0]) === (toPlay === "B") ? "live" : "kill";
}

/** @param {string | null} [goal] */
function opposite(goal) {
  const pair = GOALS.find(goals => goals.includes(goal ?? ""));
  return pair?.find(other => other !== goal) ?? goal ?? null;
}

/** @param {string | null} [goal] */
function defends(goal) {
  return !GOALS.some(([, attack]) => attack === goal);
}

/** Whether the chosen stones can stay at stake with another goal. @param {string | null} goal @param {Position} position */
function fits(goal, position) {
  return goal !== null && position.goal !== "race" && (goal === "race" || defends(goal) === defends(goalOf(position)));
}
