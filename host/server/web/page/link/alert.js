// Calls back a player who has turned to another tab or window.

import { chime } from "../sound.js";

const MARK = "● ";

/** Marks the tab's title until the player is back, and chimes and buzzes where the browser allows. */
export function callBack() {
  if (document.hasFocus() && !document.hidden) return;
  if (!document.title.startsWith(MARK)) document.title = MARK + document.title;
  // Before the first click or key, a browser refuses both.
  if (chime() && "vibrate" in navigator) navigator.vibrate(200);
}

/**
 * Sets the title, and keeps the mark if it has one.
 * @param {string} title
 */
export function setTitle(title) {
  document.title = document.title.startsWith(MARK) ? MARK + title : title;
}

addEventListener("focus", () => {
  if (document.title.startsWith(MARK)) document.title = document.title.slice(MARK.length);
});
