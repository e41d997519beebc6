// Keys, input methods, the soft keyboard and pastes.

import { element, isTouch, wellFormed } from "./dom.js";

/** @import { Send } from "./protocol.js" */

/** The keys that go to the host, besides characters. */
const NAMED_KEYS = /^(Arrow.+|Page.+|Home|End|Enter|Backspace|Delete|Escape|F[1-3])$/;
/** Those that go there even from a field. */
const HOST_KEYS = /^(Escape|F[1-3]|ArrowUp|ArrowDown)$/;
/** What a browser reports for a key that an input method has taken. */
const INPUT_METHOD_CODE = 229;
/** In UTF-16 units. Even if each needs an escape, the message stays within the server's limit. */
const LONGEST_TEXT = 2500;

/**
 * Whether a real keyboard can send `key` to the host.
 * @param {string} key
 */
export function isForwarded(key) {
  return [...key].length === 1 || NAMED_KEYS.test(key);
}

/**
 * @param {Send} send
 * @param {string} key
 */
export function tapKey(send, key) {
  send({ type: "key", key, phase: "press" });
  send({ type: "key", key, phase: "release" });
}

export class Keyboard {
  /** An unseen input, as accents and input methods need one. */
  #input = element("keys", HTMLInputElement);
  /** @type {Map<string, string>} What each held key was pressed as, by its place. */
  #held = new Map();
  /** @type {string[]} The characters of the input that the host already has. */
  #sent = [];
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("paste", (event) => this.#paste(event));
    addEventListener("blur", () => this.#lose());
    document.addEventListener("visibilitychange", () => document.hidden && this.#lose());
    this.#input.addEventListener("input", (event) => {
      this.#typed(event instanceof InputEvent && event.isComposing);
    });
    this.#input.addEventListener("compositionend", () => this.#typed(false));
    for (const type of ["focus", "blur"]) {
      this.#input.addEventListener(type, () => {
        document.body.classList.toggle("typing", isTouch && type === "focus");
      });
    }
  }

  /** Gives the keys back to the game. On a phone, that must not open the soft keyboard. */
  focus() {
    if (!isTouch) this.#input.focus({ preventScroll: true });
  }

  /** @param {boolean} isShown by default, the opposite of now */
  showSoftKeyboard(isShown = document.activeElement !== this.#input) {
    if (!isTouch) return;
    if (isShown) this.#input.focus({ preventScroll: true });
    else this.#input.blur();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { key, target } = event;
    if (event.isComposing || event.keyCode === INPUT_METHOD_CODE) return;
    // A chord that types a character, as AltGr does, arrives through the input.
    const isChord = event.ctrlKey || event.altKey || event.metaKey;
    if (target === document.body && key !== "Tab" && key !== "Shift") this.focus();
    if (isChord || !isForwarded(key)) return;
    if (this.#isField(target) && !HOST_KEYS.test(key)) return;
    const isControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    if (isControl && (key === "Enter" || key === " ")) return;
    if (isControl && !target.closest("#notice")) this.focus();

    event.preventDefault();
    this.#clear();
    const place = event.code || key;
    const pressedAs = event.repeat ? this.#held.get(place) : undefined;
    if (!pressedAs) this.#release(place);
    this.#held.set(place, pressedAs ?? key);
    this.#send({ type: "key", key: pressedAs ?? key, phase: event.repeat ? "repeat" : "press" });
  }

  /** @param {KeyboardEvent} event */
  #keyUp({ code, key }) {
    // macOS reports no release of a key that comes up while Command is down.
    const places = key === "Meta" ? [...this.#held.keys()] : [code || key];
    for (const place of places) this.#release(place);
  }

  /** @param {string} place */
  #release(place) {
    const key = this.#held.get(place);
    this.#held.delete(place);
    if (key) this.#send({ type: "key", key, phase: "release" });
  }

  #lose() {
    this.#held.clear();
    this.#send({ type: "blur" });
  }

  /**
   * A soft keyboard composes whole words, so its changes are sent as they come. An accent or an
   * input method on a real keyboard is sent when it is complete.
   * @param {boolean} isComposing
   */
  #typed(isComposing) {
    if (isComposing && !isTouch) return;
    const typed = [...wellFormed(this.#input.value.slice(0, LONGEST_TEXT))];
    const differs = this.#sent.findIndex((character, at) => character !== typed[at]);
    const kept = differs < 0 ? this.#sent.length : differs;
    for (let at = kept; at < this.#sent.length; at++) tapKey(this.#send, "Backspace");
    if (kept < typed.length) this.#send({ type: "text", text: typed.slice(kept).join("") });
    this.#sent = typed;
    if (!isComposing) this.#clear();
  }

  #clear() {
    if (this.#input.value) this.#input.value = "";
    this.#sent = [];
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (this.#isField(event.target)) return;
    event.preventDefault();
    const text = wellFormed(
      event.clipboardData?.getData("text/plain").slice(0, LONGEST_TEXT) ?? "",
    );
    if (text) this.#send({ type: "paste", text });
  }

  /** @param {EventTarget | null} target */
  #isField(target) {
    return target instanceof HTMLInputElement && target !== this.#input;
  }
}
