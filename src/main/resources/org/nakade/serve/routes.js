// Calls the server. docs/serve.md describes its routes.

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{number: number, name: string, title: string, assumptions: string[], position: Position}} Problem */
/**
 * @typedef {object} Solution
 * @property {"solution"} kind
 * @property {"solved" | "unknown"} status
 * @property {string} text
 * @property {"B" | "W" | null} defender
 * @property {"life" | "capture" | "link" | "race" | null} goal
 * @property {string[]} target
 * @property {string[]} [rival]
 * @property {string[]} moves
 * @property {string[]} line
 * @property {string[]} assumptions
 * @property {string[]} [kept]
 * @property {string[]} [givenUp]
 * @property {string | null} [guess]
 */
/** @typedef {{kind: "move", move: string, outcome: string, best: boolean, line: string[]}} Rating */
/** @typedef {{task: string, target: string[]}} Task */
/** @typedef {Task & {mark: "right" | "solved" | "wrong" | "unknown", reply: string | null, refutation: string[], text: string}} Judgement */

const CANCELLED = 409;
const client = crypto.randomUUID();
/** @type {AbortController | null} */
let running = null;

/** A failure that the server explained. */
class Refusal extends Error {
  /** @param {{error: string, code: number}} answer */
  constructor({error, code}) {
    super(error);
    this.code = code;
  }
}

/**
 * Hands on each line of the answer as it comes, and returns the last.
 * @template Line
 * @param {string} path @param {RequestInit} request @param {(line: Line) => void} [onLine] @returns {Promise<Line>}
 */
async function call(path, request, onLine) {
  const response = await fetch(`api/${path}`, request).catch(failure => {
    request.signal?.throwIfAborted();
    throw new Error("The server does not answer. Is nakade serve still running?", {cause: failure});
  });
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  let last;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    request.signal?.throwIfAborted();
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      last = JSON.parse(line);
      if (last.error) throw new Refusal(last);
      onLine?.(last);
    }
  }
  request.signal?.throwIfAborted();
  return last;
}

/**
 * Starts a search in place of the running one, whose promise fails with an AbortError.
 * @template Line
 * @param {string} path @param {object} body @param {(line: Line) => void} [onLine] @returns {Promise<Line>}
 */
async function search(path, body, onLine) {
  running?.abort();
  const own = new AbortController();
  running = own;
  const request = {method: "POST", body: JSON.stringify({...body, client}), signal: own.signal};
  try {
    return await call(path, request, onLine);
  } catch (failure) {
    // An older request that arrived late has cancelled this one.
    if (failure instanceof Refusal && failure.code === CANCELLED) return await call(path, request, onLine);
    throw failure;
  } finally {
    if (running === own) running = null;
  }
}

export function stopSearch() {
  if (running) navigator.sendBeacon("api/stop", JSON.stringify({client}));
  running?.abort();
  running = null;
}

/** @param {Position} position @param {string[]} after @param {(line: Solution | Rating | {kind: "end"}) => void} onLine */
export function solve(position, after, onLine) {
  return search("solve", {...position, after, rateMoves: true}, onLine);
}

/** @param {Position} position @returns {Promise<Task>} */
export function fetchTask(position) {
  return search("practise", position);
}

/** @param {Position} position @param {string[]} after @returns {Promise<Judgement>} */
export function judge(position, after) {
  return search("practise", {...position, after});
}

/** @param {Position} position @param {string[]} after @returns {Promise<{move: string | null, text: string}>} */
export function fetchHint(position, after) {
  return search("hint", {...position, after});
}

/** No move cancels this. @param {Position} position @returns {Promise<{sgf: string, hasTree: boolean}>} */
export function fetchSgf(position) {
  return call("sgf", {method: "POST", body: JSON.stringify(position)});
}

/** @param {string} find @param {number} skip @param {number} count @returns {Promise<{total: number, problems: Problem[]}>} */
export function listProblems(find, skip, count) {
  return call(`problems?${new URLSearchParams({find, skip: `${skip}`, count: `${count}`})}`, {});
}

/** @param {string} name @param {Blob} body @returns {Promise<{problems: Problem[], faults: string[]}>} */
export function readFile(name, body) {
  return call(`read?${new URLSearchParams({name})}`, {method: "POST", body});
}
