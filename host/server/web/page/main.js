// The main page: joins its parts to the connection.

import { currentAddress, onMainPage, onTextPage } from "./address.js";
import { setTitle } from "./alert.js";
import { Connection } from "./connection.js";
import { Display } from "./display.js";
import { cssColour, element, isTouch } from "./dom.js";
import { FieldForm } from "./field.js";
import { History } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { Pad } from "./pad.js";
import { Pointer } from "./pointer.js";
import { Toolbar } from "./toolbar.js";
import { browserLanguage, speak } from "./words.js";

/** @import { Outline, Send } from "./protocol.js" */

const textPage = element("text-page", HTMLAnchorElement);
textPage.href = onTextPage(currentAddress());
element("home", HTMLAnchorElement).href = onMainPage("/");
document.body.classList.toggle("touch", isTouch);
speak(browserLanguage());

/** @type {Send} */
const send = (message) => connection.send(message);
/** @type {Display} */
const display = new Display(send, () => field.place());
const field = new FieldForm(send, display);
const keyboard = new Keyboard(send);
const pointer = new Pointer(send, display);
const pad = isTouch ? new Pad(send) : undefined;
const toolbar = new Toolbar(send, () => keyboard.showSoftKeyboard());
const history = new History(
  () => (connection.isOpen ? send({ type: "back" }) : connection.open()),
  () => connection.open(),
);
const connection = new Connection(
  () => display.window,
  (message) => {
    if (message.type === "frame") display.show(message);
    else if (message.type === "outline") follow(message);
  },
);

/** @type {Outline["prompt"]} */
let prompt = null;

/** @param {Outline} outline */
function follow(outline) {
  speak(outline.language);
  setTitle(outline.title);
  applyTheme(outline.theme);
  textPage.href = onTextPage(outline.address);
  // The display measures the room that the pad leaves, so it comes after it.
  for (const part of [history, toolbar, pad, pointer, display, field]) part?.follow(outline);
  if (!outline.prompt) keyboard.showSoftKeyboard(false);
  prompt = outline.prompt;
}

/** @param {Outline["theme"]} theme */
function applyTheme(theme) {
  for (const [name, colour] of Object.entries(theme)) {
    document.documentElement.style.setProperty(`--${name}`, cssColour(colour));
  }
  document.querySelector("[name=theme-color]")?.setAttribute("content", cssColour(theme.paper));
}

// A phone opens its keyboard only in answer to a tap.
element("stage", HTMLElement).addEventListener("click", () => {
  if (field.isShown) field.focus();
  else if (isTouch && prompt === "required") keyboard.showSoftKeyboard(true);
  else keyboard.focus();
});

// Safari lays its keyboard over the page, where other browsers make the page shorter.
visualViewport?.addEventListener("resize", function () {
  const isCovered = this.scale === 1 && this.height < innerHeight - 1;
  document.body.style.height = isCovered ? `${this.height}px` : "";
  if (isCovered) scrollTo(0, 0);
});

connection.open();
