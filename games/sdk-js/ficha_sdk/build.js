// Builds `game.js` of the working folder into `build/game.wasm`. `ficha.toml` has ficha run it.
//
//     node ficha_sdk/build.js [CONTRACT EXTRAS PARTY MEDIA]
//
// The arguments are folders of WIT: by default, those in this SDK.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SDK = path.dirname(fileURLToPath(import.meta.url));
const PROJECT = fs.realpathSync(".");
const BUILD = path.join(PROJECT, "build");

try {
  const [contract = path.join(SDK, "wit"), ...given] = process.argv.slice(2);
  const [extras, party, media] = ["extras", "party", "media"].map(
    (name, index) => given[index] ?? path.join(contract, name),
  );
  await build(contract, extras, party, media);
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}

/**
 * @param {string} contract
 * @param {string} extras
 * @param {string} party
 * @param {string} media
 */
async function build(contract, extras, party, media) {
  const { componentize } = loadToolchain();
  const witPath = path.join(BUILD, "wit");
  fs.rmSync(witPath, { recursive: true, force: true });
  copyWit(media, witPath);
  copyWit(party, path.join(witPath, "deps", "party"));
  copyWit(extras, path.join(witPath, "deps", "extras"));
  copyWit(contract, path.join(witPath, "deps", "game"));

  const jsPath = path.join(BUILD, "entry.js");
  const jsSource = entryModule();
  fs.writeFileSync(jsPath, jsSource);

  const { component } = await componentize({
    witPath,
    world: "game-with-media",
    jsPath,
    jsSource,
    moduleRoot: folderOfBoth(PROJECT, SDK),
    // The contract has no asynchronous calls.
    sync: true,
    // With no WASI, the engine cannot write to the log after a traceback, which must come last.
    // And a game that imports no clock gets its ticks in batches.
    stubWasi: true,
  });
  fs.writeFileSync(path.join(BUILD, "game.wasm"), component);
}

function loadToolchain() {
  const require = createRequire(path.join(PROJECT, "package.json"));
  try {
    require.resolve("componentize-qjs");
  } catch (cause) {
    throw new Error(`componentize-qjs is missing: run npm install in ${PROJECT}`, { cause });
  }
  return require("componentize-qjs");
}

/**
 * @param {string} from
 * @param {string} to
 */
function copyWit(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from).filter((name) => name.endsWith(".wit"))) {
    fs.copyFileSync(path.join(from, name), path.join(to, name));
  }
}

function entryModule() {
  const internal = path.relative(BUILD, path.join(SDK, "internal")).replaceAll(path.sep, "/");
  return `import log from "ficha:game/log@1.0.0";
import { openLog } from "${internal}/globals.js";
import { exportsOf } from "${internal}/exports.js";
import game from "../game.js";

export const {
  play, advisor, quietTime, progress, whatNext, presentation, thinking, leaving, staging,
} = exportsOf(game, () => openLog(log));
`;
}

/**
 * The nearest folder that holds both.
 *
 * @param {string} first
 * @param {string} second
 * @returns {string}
 */
function folderOfBoth(first, second) {
  const isOutside = path.relative(first, second).split(path.sep)[0] === "..";
  return isOutside ? folderOfBoth(path.dirname(first), second) : first;
}

/**
 * The game's own mistake, without the toolchain's wrapping.
 *
 * @param {unknown} error
 */
function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message
    .replace(/^.*Failed to [\w ]*JavaScript module[\w ]*: /s, "")
    .replace(/(at |\()\//g, "$1")
    .trim();
}
