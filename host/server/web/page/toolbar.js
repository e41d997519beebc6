// The buttons for the host's functions, for sharing and for downloading.

import { element, isTouch, keyOf, showButtons } from "./dom.js";
import { isForwarded, tapKey } from "./keyboard.js";
import { say } from "./words.js";

/** @import { Outline, Send } from "./protocol.js" */

const COPIED_MS = 3000;
const COPY_BY_HAND_MS = 20000;

export class Toolbar {
  #functions = element("functions", HTMLElement);
  #type = element("type", HTMLButtonElement);
  #share = element("share", HTMLButtonElement);
  #download = element("download", HTMLAnchorElement);
  #copied = element("copied", HTMLElement);
  /** What the copy button copies. */
  #invitation = "";
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Send} send
   * @param {() => void} toggleSoftKeyboard
   */
  constructor(send, toggleSoftKeyboard) {
    // A click leaves the focus where it is.
    element("toolbar", HTMLElement).addEventListener("mousedown", (event) => {
      event.preventDefault();
    });
    this.#functions.addEventListener("click", (event) => {
      const key = keyOf(event.target);
      if (key) tapKey(send, key);
    });
    this.#type.addEventListener("click", toggleSoftKeyboard);
    this.#share.addEventListener("click", () => this.#copy());
  }

  /** @param {Outline} outline */
  follow({ buttons, pad, prompt, share, download }) {
    // Without a pad, an action on a key that the browser keeps would be out of reach.
    const unreachable = isTouch ? [] : pad.filter(({ key }) => !isForwarded(key));
    showButtons(this.#functions, [...buttons, ...unreachable]);
    this.#type.hidden = !isTouch || !prompt;
    this.#share.hidden = !share;
    if (share) this.#invitation = `${share.text}\n${location.origin}${share.address}`.trim();
    this.#download.hidden = !download;
    if (download) this.#download.href = download;
  }

  async #copy() {
    const text = this.#invitation;
    const isCopied = await copy(text);
    this.#copied.textContent = `${say(isCopied ? "copied" : "copyByHand")}\n${text}`;
    clearTimeout(this.#timer);
    const time = isCopied ? COPIED_MS : COPY_BY_HAND_MS;
    this.#timer = setTimeout(() => this.#copied.replaceChildren(), time);
  }
}

/**
 * Returns whether it could.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain http there is no navigator.clipboard, but a selection can be copied.
    const focused = document.activeElement;
    const source = document.createElement("textarea");
    Object.assign(source, { value: text, readOnly: true, className: "unseen" });
    document.body.append(source);
    source.select();
    const isCopied = document.execCommand("copy");
    source.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return isCopied;
  }
}
