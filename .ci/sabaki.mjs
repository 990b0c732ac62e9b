// Checks nakade against Sabaki's own libraries: node sabaki.mjs LAUNCHER FOLDER-OF-SOLUTIONS
import assert from "node:assert/strict";
import {readdirSync} from "node:fs";
import {join} from "node:path";
import gtp from "@sabaki/gtp";
import sgf from "@sabaki/sgf";

const [launcher, solutions] = process.argv.slice(2);

const comments = node => [...(node.data.C ?? []), ...node.children.flatMap(comments)];
const files = readdirSync(solutions, {recursive: true}).filter(file => file.endsWith(".sgf"));
assert.ok(files.length > 0);
for (const file of files) {
  const [root, ...others] = sgf.parseFile(join(solutions, file));
  assert.ok(others.length === 0 && root.data.AB && root.data.AW, file);
  assert.ok(comments(root).some(text => text.includes("RIGHT")), file);
}

const controller = new gtp.Controller(launcher, ["gtp"]);
const tracker = new gtp.ControllerStateTracker(controller);
controller.start();
const play = (colour, vertex) => ({name: "play", args: [colour, vertex]});
const setUp = [
  {name: "set_free_handicap", args: ["A17", "B17", "C17", "D17", "E19", "E18", "E17"]},
  ...["A18", "B18", "C18", "D18", "D19"].map(vertex => play("W", vertex)),
];
const show = history => tracker.sync({komi: 0, boardsize: [19, 19], history});

await show(setUp);
let stop;
const analysis = await controller.sendCommand({name: "lz-analyze", args: ["B", "5"]}, ({line}) => {
  if (/^info move B19 visits \d+ winrate 10000/.test(line)) {
    stop ??= controller.sendCommand({name: "protocol_version"});
  }
});
assert.equal(analysis.error, false);
assert.equal((await stop).content, "2");
assert.match((await controller.sendCommand({name: "lz-genmove_analyze", args: ["B", "50"]})).content, /play B19$/);

await show(setUp);
assert.match(
  (await controller.sendCommand({name: "kata-genmove_analyze", args: ["B", "50"]})).content,
  /info move B19 visits \d+ winrate 1\.0000 .*\nplay B19$/,
);

await show([...setUp, play("B", "C19")]);
assert.equal((await controller.sendCommand({name: "genmove", args: ["W"]})).content, "B19");
await controller.stop();
console.log(`@sabaki/sgf read ${files.length} solutions, and @sabaki/gtp played a problem.`);
