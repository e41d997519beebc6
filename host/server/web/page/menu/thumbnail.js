// A game's picture in a menu: its board, a few moves into a match. It is fetched when it comes into sight.

import { Pane } from "../board/pane.js";
import { View } from "../board/view.js";
import { h } from "../dom.js";
import { settings } from "../settings.js";

/** How much larger than a whole board the picture may be, in order to fill its box. */
const MOST_ZOOM = 1.9;

/** @type {Map<string, Promise<View | undefined>>} By address. */
const views = new Map();
/** @type {Map<Element, Pane | undefined>} */
const boxes = new Map();

const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));
const sightings = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) load(target);
});
addEventListener("resize", () => [...boxes.keys()].forEach(fit));

/** @param {string} game its id */
export function thumbnail(game) {
  const address = `/pictures/${encodeURIComponent(game)}?lang=${settings.language}`;
  const box = h("span", { class: "thumbnail", "data-address": address });
  boxes.set(box, undefined);
  sightings.observe(box);
  return box;
}

/** Lets go of those that have left the page. */
export function forgetThumbnails() {
  for (const box of boxes.keys()) {
    if (box.isConnected) continue;
    boxes.delete(box);
    sightings.unobserve(box);
    resizes.unobserve(box);
  }
}

/** @param {Element} box */
async function load(box) {
  sightings.unobserve(box);
  const address = box.getAttribute("data-address") ?? "";
  if (!views.has(address)) views.set(address, fetchView(address));
  const view = await views.get(address);
  // After a failure the box stays blank, and the next page asks again.
  if (!view) views.delete(address);
  if (!view?.boards[0].width || !box.isConnected) return;
  const pane = new Pane(view, 0);
  box.append(pane.element);
  boxes.set(box, pane);
  resizes.observe(box);
}

/** @param {string} address */
async function fetchView(address) {
  const change = await fetch(address)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!change) return undefined;
  const view = new View();
  view.apply(change, 0, 0);
  return view;
}

/** @param {Element} box */
function fit(box) {
  const pane = boxes.get(box);
  const room = { width: box.clientWidth, height: box.clientHeight };
  if (!pane || !room.width) return;
  const covering = Math.max(room.width / pane.breadth, room.height / pane.board.height);
  pane.resize(Math.min(covering + 1 / devicePixelRatio, pane.cellFor(room) * MOST_ZOOM), room);
  // What happens in a well happens at its bottom.
  pane.scrollBy(0, Number.MAX_SAFE_INTEGER);
}
