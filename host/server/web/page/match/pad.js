// A button for each action. A phone has them under the thumbs, with the arrows as a cross and a set for each person at
// the screen. Elsewhere they are one row that also names the keys.

import { isTouch } from "../device.js";
import { fill, h, onChange } from "../dom.js";
import { icon } from "../icons.js";
import { labelOf } from "../keys.js";
import { say } from "../words.js";

/** @import { Control, Info } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */

/** The share of the cross's width, from its centre, in which a finger keeps its last direction. */
const DEAD_ZONE = 0.08;

export class Pad {
  /** For the left and the right hand, or for two people. */
  first = h("div", { class: "pad first" });
  second = h("div", { class: "pad second" });
  /** The few buttons of a game that is played by pointing. They come and go, so they take no room from the board. */
  inline = h("div", { class: "pad inline" });
  /** @type {WeakMap<Element, Control>} */
  #controlOf = new WeakMap();
  /** @type {Map<number, Element | undefined>} The button under each finger. */
  #fingers = new Map();
  #controls;
  #info;

  /**
   * @param {Controls} controls
   * @param {Info} info
   */
  constructor(controls, info) {
    this.#controls = controls;
    this.#info = info;
    for (const part of [this.first, this.second, this.inline]) this.#listen(part);
  }

  show = onChange((/** @type {string[]} */ needless) => {
    const { resign_action, names, is_real_time } = this.#info;
    const wanted = this.#controls.all.filter(
      ({ action }) => !needless.includes(action) && action !== resign_action,
    );
    const hasArrows = wanted.some((control) => this.#controls.arrowOf(control));
    const seats = [...new Set(wanted.map(({ seat }) => seat))].filter((seat) => seat !== null);
    /** @type {HTMLElement[][]} */
    let parts = [[], [], wanted.map((control) => this.#button(control))];
    if (seats.length > 1) {
      const sets = seats.map((seat) => {
        const own = wanted.filter((control) => (control.seat ?? seat) === seat);
        const name = h("h2", {}, names[seat]);
        return h(
          "div",
          { class: "set", role: "group", "aria-label": names[seat] },
          name,
          this.#set(own),
        );
      });
      parts = [sets.filter((_, at) => at % 2 === 0), sets.filter((_, at) => at % 2 === 1), []];
    } else if (hasArrows || is_real_time) {
      const [first, ...second] = this.#set(wanted);
      parts = [first ? [first] : [], second, []];
    }
    this.first.classList.toggle("sole", parts[1].length === 0);
    [this.first, this.second, this.inline].forEach((part, at) => fill(part, parts[at]));
  });

  /**
   * The arrows, and then the other actions.
   * @param {Control[]} controls
   */
  #set(controls) {
    const arrows = isTouch ? controls.filter((control) => this.#controls.arrowOf(control)) : [];
    const others = controls.filter((control) => !arrows.includes(control));
    const group = (/** @type {"arrows" | "actions"} */ kind, /** @type {Control[]} */ some) => {
      const style = `${kind} ${some.length === controls.length ? "alone" : ""}`;
      const buttons = some.map((control) => this.#button(control, kind === "arrows"));
      return some.length
        ? [h("div", { class: style, role: "group", "aria-label": say(kind) }, buttons)]
        : [];
    };
    return [...group("arrows", arrows), ...group("actions", others)];
  }

  /** @param {Control} control */
  #button(control, isArrow = false) {
    const key = isTouch ? undefined : control.keys.find((each) => each !== "Tab");
    const button = h(
      "button",
      { "data-arrow": isArrow && this.#controls.arrowOf(control) },
      isArrow && icon("forward"),
      key && h("kbd", { "aria-hidden": "true" }, labelOf(key)),
      h("span", {}, control.label),
    );
    this.#controlOf.set(button, control);
    return button;
  }

  /** @param {HTMLElement} part */
  #listen(part) {
    const buttonAt = (/** @type {Event} */ { target }) =>
      (target instanceof Element && target.closest("button")) || undefined;
    part.addEventListener("pointerdown", (event) => {
      const cross = event.target instanceof Element && event.target.closest(".arrows");
      if (event.button !== 0 || !(cross || buttonAt(event))) return;
      (cross || part).setPointerCapture(event.pointerId);
      this.#hold(event.pointerId, buttonAt(event) ?? (cross ? nearest(cross, event) : undefined));
    });
    // A thumb rolls from one direction to the next without lifting.
    part.addEventListener("pointermove", (event) => {
      const cross = event.target instanceof Element && event.target.closest(".arrows");
      const arrow = cross && this.#fingers.has(event.pointerId) && nearest(cross, event);
      if (arrow) this.#hold(event.pointerId, arrow);
    });
    for (const type of /** @type {const} */ ([
      "pointerup",
      "pointercancel",
      "lostpointercapture",
    ])) {
      part.addEventListener(type, ({ pointerId }) => {
        this.#hold(pointerId, undefined);
        this.#fingers.delete(pointerId);
      });
    }
    // A click that no pointer made is a keyboard's, a switch's or a screen reader's.
    part.addEventListener("click", (event) => {
      const button = event.detail === 0 && buttonAt(event);
      if (button) this.#controls.tap(this.#controlOf.get(button));
    });
    // Safari zooms at a double tap, and shows a magnifier at a long one, whatever the styles say.
    part.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    for (const type of ["mousedown", "contextmenu"]) {
      part.addEventListener(type, (event) => event.preventDefault());
    }
  }

  /**
   * @param {number} finger
   * @param {Element | undefined} button
   */
  #hold(finger, button) {
    const old = this.#fingers.get(finger);
    this.#fingers.set(finger, button);
    if (old === button) return;
    old?.classList.remove("held");
    button?.classList.add("held");
    const control = button && this.#controlOf.get(button);
    if (control) this.#controls.press(`finger ${finger}`, control);
    else this.#controls.release(`finger ${finger}`);
  }
}

/**
 * The whole cross counts, and not only its buttons. `undefined` for its very middle.
 * @param {Element} cross
 * @param {PointerEvent} event
 */
function nearest(cross, { clientX, clientY }) {
  const distance = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  if (distance(cross) < cross.clientWidth * DEAD_ZONE) return undefined;
  return [...cross.children].sort((one, other) => distance(one) - distance(other))[0];
}
