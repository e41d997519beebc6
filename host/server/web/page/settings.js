// The player's settings, and the colours of their theme.

import { speak } from "./words.js";

/** @import { Colour, Palette, Rgb, Settings } from "./protocol.js" */

/** The numbers of the hues that the page itself uses. */
export const HUE = { ink: 0, muted: 1, paper: 2 };
/** The bits of a style's emphasis. */
export const EMPHASIS = { bold: 1, dim: 2, italic: 4, underline: 8, strike: 16, reverse: 32 };

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Palette} */
const NO_PALETTE = { is_light: false, hues: [], words: [] };

/** @type {Settings} The server sends them before anything else. */
export let settings = {
  type: "settings",
  language: "en",
  site: null,
  palettes: [NO_PALETTE, NO_PALETTE],
  reduces_motion: false,
  volume: 0,
  delay: 0,
  interval: 0,
  soft_drop: 0,
};

/** @param {Settings} told */
export function applySettings(told) {
  settings = told;
  speak(told.language);
  applyTheme();
}

/** It is another object whenever colours may have changed. */
export function palette() {
  return settings.palettes[prefersLight.matches ? 1 : 0];
}

export function reducesMotion() {
  return settings.reduces_motion || prefersStill.matches;
}

/**
 * @param {Colour} colour
 * @returns {Rgb}
 */
export function rgbOf(colour) {
  return typeof colour === "number" ? palette().hues[colour] : colour;
}

/** @param {Colour} colour */
export function cssOf(colour) {
  return `rgb(${rgbOf(colour)})`;
}

/**
 * For words, as some hues would be too faint on the theme's paper.
 * @param {Colour} colour
 */
export function cssOfWords(colour) {
  return cssOf(typeof colour === "number" ? palette().words[colour] : colour);
}

function applyTheme() {
  const root = document.documentElement;
  if (palette() === NO_PALETTE) return;
  root.classList.toggle("light", palette().is_light);
  root.classList.toggle("still", settings.reduces_motion);
  root.style.setProperty("--board", cssOf(HUE.paper));
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("[name=theme-color]")?.setAttribute("content", paper);
  // Boards paint themselves anew for this.
  dispatchEvent(new Event("resize"));
}

prefersLight.addEventListener("change", applyTheme);
