/**
 * Write a game for ficha: extend `Game`, make it the default export of `game.js`, and test it with
 * plain Node through `testing.js`.
 *
 * A game is a deterministic state machine. The host owns time, the seed, the terminal and storage,
 * and gives every game saves, replays and rewind in return. Manifests, views and inputs are plain
 * objects. Their names follow the contract in `wit/`, which documents each of them.
 *
 * A built game runs on QuickJS. It has the language and `console`, but nothing else of Node or of a
 * browser, and no `Intl`.
 *
 * This SDK is under the MIT or the Apache 2.0 licence, as you choose. It needs Node 20 or later.
 */

export * from "./assets.js";
export * from "./boards.js";
export * from "./game.js";
export * from "./inputs.js";
export * from "./language.js";
export * from "./manifests.js";
export * from "./rng.js";
export * from "./scenes.js";
export * from "./setup.js";
export * from "./views.js";
