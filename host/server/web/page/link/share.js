// Copies a link, and says so.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { settings } from "../settings.js";
import { say } from "../words.js";

/** @import { Share } from "../protocol.js" */

const COPIED_MS = 3000;
const COPY_BY_HAND_MS = 20000;

const status = h("p", { id: "copied", role: "status" });
document.body.append(status);
/** @type {number | undefined} */
let timer;

/**
 * @param {Share} share
 * @param {string} style its classes
 */
export function shareButton(share, style = "") {
  const click = () => copyLink(share);
  return h(
    "button",
    { class: style, type: "button", click },
    icon("share"),
    h("span", { class: "label" }, say("share")),
  );
}

/** @param {Share} share */
async function copyLink({ text, address }) {
  const whole = `${text}\n${settings.site ?? location.origin}${address}`.trim();
  const isCopied = await copy(whole);
  status.textContent = `${say(isCopied ? "copied" : "copyByHand")}\n${whole}`;
  clearTimeout(timer);
  timer = setTimeout(() => status.replaceChildren(), isCopied ? COPIED_MS : COPY_BY_HAND_MS);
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
    const source = h("textarea", { class: "unseen", readonly: true }, text);
    document.body.append(source);
    source.select();
    const isCopied = document.execCommand("copy");
    source.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return isCopied;
  }
}
