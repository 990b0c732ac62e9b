// The mode that shows all that is proved, and in which the user plays both sides.
import {PLAYERS} from "../report/board.js";
import {byId, element} from "../report/dom.js";
import {aroundFight} from "./framing.js";
import {drawGuess, drawRating, drawRing} from "./overlays.js";
import {enable, notify, onClick, showLine, tell, tellFailure} from "./panel.js";
import {objectionTo, PASS, turnAfter} from "./position.js";
import {solve} from "./routes.js";

/** @typedef {import("../report/board.js").Point} Point */
/** @typedef {import("./routes.js").Rating} Rating */
/** @typedef {import("./routes.js").Solution} Solution */

/**
 * For each kind of fight and outcome, a word for the board and what is said of the defender.
 * @type {Record<string, Record<string, [string, string]>>}
 */
const OUTCOMES = {
  life: {alive: ["live", "lives"], dead: ["kill", "dies"], seki: ["seki", "lives in seki"]},
  capture: {alive: ["safe", "is saved"], dead: ["take", "is captured"]},
  link: {alive: ["link", "is connected"], dead: ["cut", "is cut"], seki: ["even", "is neither cut nor joined"]},
  race: {alive: ["wins", "wins the race"], dead: ["loses", "loses the race"], seki: ["even", "neither wins nor loses the race"]},
};

/** @param {Solution | null} solution @param {string} outcome @param {"B" | "W"} hand */
function wordsFor(solution, outcome, hand) {
  if (outcome === "ko") return {word: "ko", caption: "it is a ko"};
  const defender = solution?.defender ?? hand;
  const [word, clause] = OUTCOMES[solution?.goal ?? "life"][outcome];
  // On the board, a race is told from the side of whoever plays the move.
  const isTurned = solution?.goal === "race" && defender !== hand && outcome !== "seki";
  return {word: isTurned ? (word === "wins" ? "loses" : "wins") : word, caption: `${PLAYERS[defender]} ${clause}`};
}

/** The stones that the best move does not save, or does not capture. @param {Solution | null} solution @param {string} hand */
function stonesMissed(solution, hand) {
  return (solution?.defender === hand ? solution.givenUp : solution?.kept) ?? [];
}

export class SolveMode {
  /** @type {Solution | null} */
  #solution = null;
  /** @type {Map<string, Rating>} */
  #ratings = new Map();
  /** The first that were known, which keep the view steady. @type {string[]} */
  #target = [];

  /** @param {import("./page.js").Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Record<string, () => void>} */
    this.keys = {u: () => this.#goTo(table.moves.slice(0, -1)), r: () => this.#goTo([]), h: () => this.#follow(1)};
    onClick("solve-undo", this.keys.u);
    onClick("solve-restart", this.keys.r);
    onClick("best", this.keys.h);
    onClick("solve-pass", () => this.point(PASS));
  }

  enter() {
    this.#target = [];
    this.#goTo(this.table.moves);
  }

  /** @param {string} vertex */
  point(vertex) {
    const {position, moves} = this.table;
    const objection = objectionTo(position, moves, vertex);
    if (objection) notify(`${vertex} cannot be played: ${objection}.`);
    else this.#goTo([...moves, vertex]);
  }

  /** @returns {import("./goban.js").Scene} */
  scene() {
    const {position, moves} = this.table;
    const solution = this.#solution;
    const hand = turnAfter(position, moves.length);
    const [best, worst] = solution?.defender === hand ? ["alive", "dead"] : ["dead", "alive"];
    // Where no move is needed, a word on every point would only hide the board.
    const isSettled = solution?.status === "solved" && solution.moves.length === 0;
    const prospects = new Map();
    const overlays = solution?.guess && !this.#ratings.has(solution.guess) ? [{at: solution.guess, draw: drawGuess}] : [];
    overlays.push(...stonesMissed(solution, hand).map(at => ({at, draw: (/** @type {Point} */ point) => drawRing(point, "missed", 0.36)})));
    const worthSeeing = [...moves, solution?.guess ?? PASS];
    for (const rating of this.#ratings.values()) {
      const {word, caption} = wordsFor(solution, rating.outcome, hand);
      const grade = rating.outcome === worst ? "bad" : rating.best || rating.outcome === best ? "good" : "fair";
      overlays.push({at: rating.move, draw: point => drawRating(point, grade, isSettled && grade === "good" ? "" : word)});
      if (grade === "good" && !isSettled) worthSeeing.push(rating.move);
      prospects.set(rating.move, {caption, line: rating.line});
    }
    const view = aroundFight(position, this.#target, worthSeeing);
    const target = solution ? [...solution.target, ...solution.rival ?? []] : this.#target;
    return {position, moves, target, view, hand, overlays, prospects};
  }

  /** Plays some moves of the main line. A pass on each side stands for a ko threat and its answer. @param {number} count */
  #follow(count) {
    const moves = [...this.table.moves];
    for (const move of this.#solution?.line.slice(0, count) ?? []) {
      moves.push(...(objectionTo(this.table.position, moves, move) ? [PASS, PASS] : []), move);
    }
    if (moves.length > this.table.moves.length) this.#goTo(moves);
  }

  /** @param {string[]} moves */
  async #goTo(moves) {
    const {table} = this;
    table.moves = moves;
    this.#ratings = new Map();
    this.#showSolution(null);
    tell(`Reading for ${PLAYERS[turnAfter(table.position, moves.length)]}…`, "busy");
    try {
      await solve(table.position, moves, line => {
        if (line.kind === "solution") {
          this.#showSolution(line);
        } else if (line.kind === "move") {
          this.#ratings.set(line.move, line);
          table.showSoon();
        }
        this.#showProgress(line.kind === "end");
      });
    } catch (failure) {
      tellFailure(failure);
    }
  }

  /** @param {Solution | null} solution */
  #showSolution(solution) {
    const {position, moves, assumptions} = this.table;
    const hand = turnAfter(position, moves.length);
    this.#solution = solution;
    if (solution) tell(solution.text, solution.status === "solved" ? "good" : "fair");
    if (solution && this.#target.length === 0) this.#target = solution.target;
    showLine("main-line", "The main line", solution?.line ?? [], hand, count => this.#follow(count));
    const assumed = solution ? [...assumptions, ...solution.assumptions] : [];
    byId("assumptions").replaceChildren(...assumed.map(sentence => element("li", "", sentence)));
    byId("assumed").hidden = assumed.length === 0;
    byId("missed").hidden = stonesMissed(solution, hand).length === 0;
    byId("missed-word").textContent = solution?.defender === hand ? "may be given up" : "not captured";
    byId("progress").textContent = "";
    enable({"solve-undo": moves.length > 0, "solve-restart": moves.length > 0, "best": Boolean(solution?.line.length)});
    this.table.show();
  }

  /** @param {boolean} hasEnded */
  #showProgress(hasEnded) {
    const count = `${this.#ratings.size} ${this.#ratings.size === 1 ? "move" : "moves"}`;
    const hand = PLAYERS[turnAfter(this.table.position, this.table.moves.length)];
    const text = hasEnded ? `${hand} to play, with ${count} proved. Unmarked points are not proved.` : `${hand} to play, with ${count} proved so far…`;
    byId("progress").textContent = this.#solution?.defender ? text : "";
  }
}
