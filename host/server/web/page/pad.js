// The keys of a match on a touch screen: a d-pad, and a button for each other action.

import { element, keyOf, showButtons } from "./dom.js";
import { tapKey } from "./keyboard.js";
import { arrowTowards } from "./pointer.js";
import { say } from "./words.js";

/** @import { Control, Outline, Send } from "./protocol.js" */

/** The share of the d-pad's width, from its centre, in which a finger keeps its last direction. */
const DEAD_ZONE = 0.08;

export class Pad {
  #arrows = element("arrows", HTMLElement);
  #actions = element("actions", HTMLElement);
  /** @type {Map<number, string | undefined>} The key under each finger. */
  #fingers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #isWanted = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const part of [this.#arrows, this.#actions]) {
      part.addEventListener("pointerdown", (event) => {
        part.setPointerCapture(event.pointerId);
        const key = part === this.#arrows ? this.#arrowAt(event) : keyOf(event.target);
        this.#fingers.set(event.pointerId, key);
        this.#settle();
      });
      part.addEventListener("lostpointercapture", (event) => {
        this.#fingers.delete(event.pointerId);
        this.#settle();
      });
      // A click that no pointer made is a keyboard's or a switch's.
      part.addEventListener("click", (event) => {
        const key = keyOf(event.target);
        if (key && event.detail === 0) tapKey(send, key);
      });
      // Safari zooms at a double tap, and shows a magnifier at a long one, whatever the styles say.
      part.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
    // A thumb rolls from one direction to the next without lifting.
    this.#arrows.addEventListener("pointermove", (event) => {
      if (!this.#fingers.has(event.pointerId)) return;
      this.#fingers.set(event.pointerId, this.#arrowAt(event));
      this.#settle();
    });
  }

  /** @param {Outline} outline */
  follow({ screen, pad, field }) {
    // Once shown, it keeps its room until the match is left, so that the board stays still.
    this.#isWanted = screen !== "menu" && (pad.length > 0 || this.#isWanted);
    this.#arrows.hidden = this.#actions.hidden = !this.#isWanted || field !== null;
    const controls = screen === "dialog" && pad.length === 0 ? dialogControls() : pad;
    showButtons(this.#arrows, controls.filter(isArrow));
    showButtons(
      this.#actions,
      controls.filter((control) => !isArrow(control)),
    );
  }

  /**
   * The whole square counts, and not only its four buttons.
   * @param {PointerEvent} event
   */
  #arrowAt({ x, y, pointerId }) {
    const box = this.#arrows.getBoundingClientRect();
    const [right, down] = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
    if (Math.hypot(right, down) < DEAD_ZONE) return this.#fingers.get(pointerId);
    const key = arrowTowards(right, down);
    return [...this.#arrows.children].map(keyOf).includes(key) ? key : undefined;
  }

  /** Releases the keys that no finger is on any more, and presses the new ones. */
  #settle() {
    const held = new Set([...this.#fingers.values()].filter((key) => key !== undefined));
    for (const key of this.#held) {
      if (!held.has(key)) this.#send({ type: "key", key, phase: "release" });
    }
    for (const key of held) {
      if (!this.#held.has(key)) this.#send({ type: "key", key, phase: "press" });
    }
    this.#held = held;
    for (const button of [...this.#arrows.children, ...this.#actions.children]) {
      button.classList.toggle("held", held.has(keyOf(button) ?? ""));
    }
  }
}

/** @param {Control} control */
function isArrow({ key }) {
  return key.startsWith("Arrow");
}

/** A dialog's rows are as low as the board's, which is little for a finger. */
function dialogControls() {
  return [
    { key: "ArrowUp", label: say("up") },
    { key: "ArrowDown", label: say("down") },
    { key: "Enter", label: say("choose") },
  ];
}
