// Settles problems with tsumego.js. Reads a JSON line {sgf, millis} for each, and writes one back.
// The argument is the folder of the tsumego.js package.
'use strict';
const readline = require('readline');
const tsumego = require(process.argv[2]);

const COLOURS = { B: 1, W: -1 };
const MILLIS_BETWEEN_CHECKS = 20;

// The winner's move, signed by colour, or null if the deadline came first.
// The table is new each time: one shared between ko masters sometimes gives a wrong result.
function search(sgf, first, koMaster, deadline) {
  const solver = new tsumego.Solver(sgf);
  const steps = solver.g_solve(first, { km: koMaster, time: MILLIS_BETWEEN_CHECKS });
  while (performance.now() < deadline) {
    const step = steps.next();
    if (step.done) {
      return step.value;
    }
  }
  return null;
}

// Four searches: each side first, each side ko master.
function settle({ sgf, millis }) {
  const { board, target } = new tsumego.Solver(sgf);
  const defender = Math.sign(board.get(target));
  const answer = {};
  const start = performance.now();
  for (const [name, first] of Object.entries(COLOURS)) {
    const withKos = search(sgf, first, first, start + millis);
    const withoutKos = search(sgf, first, -first, start + millis);
    if (withKos === null || withoutKos === null) {
      return { timedOut: true };
    }
    const lives = [withKos, withoutKos].filter((move) => move * defender > 0).length;
    const move = [withoutKos, withKos].find((each) => each * first > 0);
    const onBoard = move !== undefined && tsumego.stone.hascoords(move);
    answer[name] = {
      outcome: ['dead', 'ko', 'alive|seki'][lives],
      move: onBoard ? [tsumego.stone.x(move), tsumego.stone.y(move)] : null,
    };
  }
  return { ...answer, millis: performance.now() - start };
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  let answer;
  try {
    answer = settle(JSON.parse(line));
  } catch (refusal) {
    answer = { refused: String(refusal.message).split('\n')[0] };
  }
  console.log(JSON.stringify(answer));
});
