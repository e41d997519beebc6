// Small helpers for the document.

/** Whether a finger is the main pointer. */
export const isTouch = matchMedia("(pointer: coarse)").matches;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return found;
}

/** @param {number} colour 0xRRGGBB */
export function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * Puts a fixed element at a rectangle of the window.
 * @param {HTMLElement} target
 * @param {DOMRect} rectangle
 */
export function place({ style }, rectangle) {
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    style[side] = `${rectangle[side]}px`;
  }
}

/**
 * Gives `parent` a button for each control. One that is already there stays, with its focus and
 * any finger on it.
 * @param {HTMLElement} parent
 * @param {import("./protocol.js").Control[]} controls
 */
export function showButtons(parent, controls) {
  const old = new Map([...parent.querySelectorAll("button")].map((one) => [one.dataset.key, one]));
  const buttons = controls.map(({ key, label }) => {
    const button = old.get(key) ?? document.createElement("button");
    old.delete(key);
    button.dataset.key = key;
    button.textContent = label;
    return button;
  });
  for (const button of old.values()) button.remove();
  buttons.forEach((button, at) => {
    if (parent.children[at] !== button) parent.insertBefore(button, parent.children[at] ?? null);
  });
}

/**
 * The key of the button that `target` is, if it is one of {@link showButtons}.
 * @param {EventTarget | null} target
 */
export function keyOf(target) {
  return target instanceof HTMLElement ? target.dataset.key : undefined;
}

/**
 * Replaces any half of a surrogate pair, which the server would refuse.
 * @param {string} text
 */
export function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}
