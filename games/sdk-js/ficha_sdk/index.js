/**
 * Write a game for ficha: extend `SimpleGame` or `Game`, and make it your file's default export.
 *
 * A game is a deterministic state machine. The host owns time, the seed, the terminal and storage,
 * and gives every game saves, replays and rewind in return. Manifests, views and inputs are plain
 * objects. Their names follow the contract in `wit/`, which documents each of them.
 *
 * A game runs on QuickJS. It has the language and `console`, but nothing else of Node or of a
 * browser, and no `Intl`. ficha has this SDK built in, as the module "ficha". A project's copy is
 * for editors, and for unit tests under Node 20 or later, through `testing.js`.
 *
 * This SDK is under the MIT or the Apache 2.0 licence, as you choose.
 */

export * from "./assets.js";
export * from "./boards.js";
export * from "./bot.js";
export { Dice } from "./dice.js";
export * from "./game.js";
export * from "./inputs.js";
export * from "./language.js";
export * from "./manifests.js";
export * from "./rng.js";
export * from "./scenes.js";
export * from "./setup.js";
export * from "./simple.js";
export * from "./views.js";
