// The page's icons, each a stroke on a 24 by 24 grid.

import { h, svg } from "./dom.js";

const PATHS = {
  account: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5c1-7.5 14-7.5 15 0",
  back: "M14.5 5l-7 7 7 7",
  daily: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M9.5 15l2 2 3.5-3.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  forward: "M9.5 5l7 7-7 7",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.3 9.6c.4-3.4 5.6-3 5.4.2-.1 1.9-2.7 1.8-2.7 3.9M12 17v.1",
  hint: "M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zM10 20.5h4",
  history: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5.3l3.3 2",
  keys: "M3 6.5h18v11H3zM7 10.2v.1M10.3 10.2v.1M13.7 10.2v.1M17 10.2v.1M8 14h8",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  minus: "M6 12h12",
  muted: "M3.5 9.5H7l4.5-4v13l-4.5-4H3.5zM16 9.5l5 5M21 9.5l-5 5",
  next: "M6 6l8 6-8 6zM18 6v12",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M8 5.5l11 6.5-11 6.5z",
  plus: "M6 12h12M12 6v12",
  previous: "M18 6l-8 6 8 6zM6 6v12",
  restart: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.5v4.3h-4.3",
  rewind: "M8.5 5l-4 4 4 4M4.5 9H14a5.2 5.2 0 0 1 0 10.4h-4",
  rooms:
    "M6 8.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2.5 19.5c.8-6.3 12.2-6.3 13 0M15.5 5.7a3 3 0 0 1 0 5.6M18 15c2 .7 3.2 2.2 3.5 4.5",
  scores:
    "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 4.5 3.7 5M16.5 6H20c0 3-1 4.5-3.7 5M12 14v6M8.5 20h7",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3L20 20",
  settings:
    "M4 7.5h9M19 7.5h1M4 16.5h1M11 16.5h9M13.5 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M5.5 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  sound: "M3.5 9.5H7l4.5-4v13l-4.5-4H3.5zM15 9a4.2 4.2 0 0 1 0 6M17.8 6.2a8.2 8.2 0 0 1 0 11.6",
  upload: "M12 16V5M7.5 9l4.5-4.5L16.5 9M5 20h14",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * A button that shows only its icon.
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(name, label, click) {
  return h("button", { class: "round", "aria-label": label, title: label, click }, icon(name));
}
