// Small helpers for the document. Text only ever becomes a text node, so nothing from a game or a player is markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An element. An attribute that is a function listens to the event of that name, and one that is false or missing is
 * left out, as in `h("button", { class: "wide", click: start }, "Start")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * An element of a drawing.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Leaves an element alone if it has that text, so that a selection stays and a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Wraps `show`, so that it runs only for arguments other than the last.
 * @template {unknown[]} Arguments
 * @param {(...data: Arguments) => void} show
 * @returns {(...data: Arguments) => void}
 */
export function onChange(show) {
  let last = "";
  return (...data) => {
    const now = JSON.stringify(data);
    if (now === last) return;
    last = now;
    show(...data);
  };
}

/**
 * Replaces any half of a surrogate pair, which the server would refuse.
 * @param {string} text
 */
export function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/**
 * Does something with the browser's storage. Where that is blocked, even naming it throws, and this gives `undefined`.
 * @template T
 * @param {() => T} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What a text field needs so that a phone leaves its text as it was typed. */
export const VERBATIM = {
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
  maxlength: 1000,
};
