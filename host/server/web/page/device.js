// What the player is using.

/** Whether a finger is the main pointer. */
export const isTouch = matchMedia("(pointer: coarse)").matches;

/** What a browser reports for a key that an input method or a soft keyboard has taken. */
const INPUT_METHOD_CODE = 229;
/** A soft keyboard takes more of the window than a browser's bars do. */
const KEYBOARD_SHARE = 0.25;

const { classList, style } = document.documentElement;
classList.toggle("touch", isTouch);

/** @param {KeyboardEvent} event */
export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD_CODE;
}

/** @param {KeyboardEvent} event */
export function isChord(event) {
  return event.ctrlKey || event.altKey || event.metaKey;
}

/**
 * A cursor and a focus ring are for whoever steers with keys or a gamepad.
 * @param {boolean} usesKeys
 */
export function setUsingKeys(usesKeys) {
  classList.toggle("keys", usesKeys);
}

addEventListener("keydown", (event) => isComposing(event) || setUsingKeys(true), true);
addEventListener("pointerdown", () => setUsingKeys(false), true);

let tallest = { width: 0, height: 0 };

/** Android hides its keyboard and leaves the field focused, so only the window's height tells whether one shows. */
function measureWindow() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const { width, height } = visualViewport;
  if (width !== tallest.width || height > tallest.height) tallest = { width, height };
  classList.toggle("typing", isTouch && height < tallest.height * (1 - KEYBOARD_SHARE));
  // Safari lays its keyboard over the page, where other browsers make the page shorter.
  style.setProperty("--window-height", `${height}px`);
  if (height < innerHeight - 1 && document.querySelector(".play")) scrollTo(0, 0);
}

visualViewport?.addEventListener("resize", measureWindow);
measureWindow();
