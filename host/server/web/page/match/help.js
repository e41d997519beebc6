// How this device plays the match, for the help dialog: its keys, or on a phone its gestures.

import { isTouch } from "../device.js";
import { h } from "../dom.js";
import { labelOf } from "../keys.js";
import { say } from "../words.js";
import { HOST_KEYS } from "./keyboard.js";

/** @import { Info, Match, Pointing } from "../protocol.js" */
/** @import { Word } from "../words.js" */
/** @import { Controls } from "./controls.js" */

/**
 * @param {Controls} controls
 * @param {Info} info
 * @param {Match} state
 * @param {Pointing | undefined} steering how a pointer steers, if one does
 */
export function helpOf(controls, info, state, steering) {
  const rows = [
    ...(isTouch ? [] : keys(controls, info, state)),
    ...(steering ? gestures(controls, steering) : []),
  ];
  const row = (/** @type {[string[], string]} */ [ways, label]) =>
    h("div", {}, h("dt", {}, ...ways.map((way) => h("kbd", {}, way))), h("dd", {}, label));
  return rows.length > 0 && h("dl", { class: "key-list" }, rows.map(row));
}

/**
 * @param {Controls} controls
 * @param {Info} info
 * @param {Match} state
 * @returns {[string[], string][]}
 */
function keys(controls, { names }, { commands, can_pause }) {
  /** @type {[string[], string][]} */
  const rows = controls.all.map(({ keys, label, seat }) => [
    keys.filter((key) => key !== "Tab").map(labelOf),
    seat === null ? label : `${label} (${names[seat]})`,
  ]);
  for (const [key, command] of Object.entries(HOST_KEYS)) {
    const word = command === "pause" && !can_pause ? "menu" : /** @type {Word} */ (command);
    if (commands.includes(command)) rows.push([[key.replace("Escape", "Esc")], say(word)]);
  }
  return rows.filter(([ways]) => ways.length > 0);
}

/**
 * @param {Controls} controls
 * @param {Pointing} pointing
 * @returns {[string[], string][]}
 */
function gestures(controls, { tap_action, flick_action }) {
  const swipes = ["Left", "Right", "Up", "Down"].map((arrow) => ({
    way: `${say("swipeHelp")} ${labelOf(arrow)}`,
    control: controls.withArrow(arrow),
  }));
  const all = [
    { way: say("tapHelp"), control: controls.withAction(tap_action) },
    { way: say("flickHelp"), control: controls.withAction(flick_action) },
    ...(isTouch ? swipes : []),
  ];
  return all.flatMap(({ way, control }) => (control ? [[[way], control.label]] : []));
}
