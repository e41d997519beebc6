// What the host says beside a match that is going on: a notice, a hint, a wait, or a last look.

import { fill, h, onChange } from "../dom.js";
import { noticeOf } from "../menu/blocks.js";
import { say } from "../words.js";

/** @import { Command, Match, Plan } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

export class Status {
  element = h("div", { class: "status", role: "status" });
  #controls;
  #command;

  /**
   * @param {Controls} controls
   * @param {(command: Command) => void} command
   */
  constructor(controls, command) {
    this.#controls = controls;
    this.#command = command;
  }

  /** @param {Match} state */
  show({ notice, hint, room, dialog }) {
    const lastLook = dialog?.kind === "last_look" ? dialog : null;
    this.#show(dialog && !lastLook ? null : notice, dialog ? null : hint, room?.waiting, lastLook);
  }

  #show = onChange(
    (
      /** @type {Match["notice"]} */ notice,
      /** @type {Match["hint"]} */ hint,
      /** @type {string | null | undefined} */ waiting,
      /** @type {Match["dialog"]} */ lastLook,
    ) => {
      const plan = hint?.Ready?.[1];
      const advice = `${say("hint")}: ${plan ? this.#advice(plan) : say("thinking")}`;
      fill(
        this.element,
        notice && noticeOf(notice),
        hint && this.#line(advice, plan && { command: "hint", label: say("hintPlay") }),
        lastLook && this.#line(lastLook.text[0][0], lastLook.choices[0]),
        waiting && this.#line(waiting),
      );
    },
  );

  /**
   * @param {string} text
   * @param {{command: Command, label: string}} [choice]
   */
  #line(text, choice) {
    const mousedown = (/** @type {Event} */ event) => event.preventDefault();
    const button =
      choice &&
      h(
        "button",
        { class: "primary", mousedown, click: () => this.#command(choice.command) },
        choice.label,
      );
    return h("p", { class: "notice" }, h("span", {}, text), button);
  }

  /**
   * Its steps by their labels, as in `Left ×2, Drop`.
   * @param {Plan} plan
   */
  #advice({ steps, cells }) {
    /** @type {[label: string, times: number][]} */
    const counted = [];
    for (const { Send: { Press = null, Line } = {} } of steps) {
      const label = this.#controls.withAction(Press)?.label ?? (cells.length ? undefined : Line);
      const last = counted[counted.length - 1];
      if (last && last[0] === label) last[1]++;
      else if (label) counted.push([label, 1]);
    }
    const words = counted.map(([label, times]) => (times > 1 ? `${label} ×${times}` : label));
    return words.join(", ") || say(cells.length ? "hintMarked" : "hintCarryOn");
  }
}
