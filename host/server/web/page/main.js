// The main page: gives each message to the screen that it is for, and each key to the screen that shows.

import { fill, h, setText } from "./dom.js";
import { DIRECTIONS, moveFocus } from "./focus.js";
import { watchGamepads } from "./gamepad.js";
import { Connection } from "./link/connection.js";
import { History } from "./link/history.js";
import { Playout } from "./link/playout.js";
import { sendMore, takeDrops } from "./link/upload.js";
import { ReplayScreen } from "./match/replay.js";
import { MatchScreen } from "./match/screen.js";
import { MenuScreen } from "./menu/screen.js";
import { applySettings } from "./settings.js";
import { playSound } from "./sound.js";
import { say } from "./words.js";

/** @import { PadEvent } from "./gamepad.js" */
/** @import { Send, ServerMessage } from "./protocol.js" */
/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(event: KeyboardEvent) => void} [keyDown]
 * @property {(event: KeyboardEvent) => void} [keyUp]
 * @property {(event: PadEvent) => boolean} [gamepad] returns false to have the event move the focus
 * @property {() => void} [lookAway]
 * @property {() => void} [close]
 */

/** @type {Screen | undefined} */
let screen;
/** @type {Send} */
const send = (message) => connection.send(message);
const playout = new Playout(receive);
const connection = new Connection({
  receive: (messages) => playout.add(messages),
  // Nothing that was begun in one visit may act in the next.
  onClose() {
    playout.clear();
    screen?.close?.();
    screen = undefined;
  },
});
const history = new History(
  () => (connection.isOpen ? send({ type: "back" }) : connection.open()),
  () => connection.open(),
);

/**
 * @param {ServerMessage} message
 * @param {number} time when it was due
 */
function receive(message, time) {
  switch (message.type) {
    case "settings":
      return applySettings(message);
    case "place":
      return history.follow(message);
    case "menu":
      return (screen instanceof MenuScreen ? screen : open(new MenuScreen(send))).show(message);
    case "waiting":
      return showWait(message);
    case "info":
      return open(new MatchScreen(message, send));
    case "match":
      return screen instanceof MatchScreen && screen.show(message);
    case "replay":
      return (screen instanceof ReplayScreen ? screen : open(new ReplayScreen(send))).show(message);
    case "view":
      return (
        (screen instanceof MatchScreen || screen instanceof ReplayScreen) &&
        screen.showView(message, time)
      );
    case "more":
      return sendMore();
    case "sound":
      return playSound(message);
  }
}

/**
 * @template {Screen} Kind
 * @param {Kind} next
 */
function open(next) {
  screen?.close?.();
  screen = next;
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), next.element);
  return next;
}

/** @param {{title: string, percent: number}} wait */
function showWait({ title, percent }) {
  const { element } = screen?.element.matches(".waiting") ? screen : open({ element: waitPage() });
  setText(element.children[0], title);
  if (percent) element.children[1].setAttribute("value", String(percent));
}

function waitPage() {
  return h(
    "main",
    { class: "waiting" },
    h("h1", { id: "waiting-title" }),
    h("progress", { max: 100, "aria-labelledby": "waiting-title" }),
    h("button", { click: () => send({ type: "back" }) }, say("cancel")),
  );
}

addEventListener("keydown", (event) => {
  // A held Enter must not choose again on the page that it has opened.
  const isChoosing =
    event.target instanceof HTMLElement && event.target.matches("a, button, input");
  if (event.key === "Enter" && event.repeat && isChoosing) event.preventDefault();
  screen?.keyDown?.(event);
});
addEventListener("keyup", (event) => screen?.keyUp?.(event));
addEventListener("blur", () => screen?.lookAway?.());
document.addEventListener("visibilitychange", () => document.hidden && screen?.lookAway?.());

watchGamepads((event) => {
  if (screen?.gamepad?.(event) || !event.isDown) return;
  const root = document.querySelector("[aria-modal]") ?? document.body;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (event.button in DIRECTIONS) moveFocus(root, event.button);
  else if (event.button === "A") focused.click();
  else if (event.button === "B") screen?.keyDown?.(new KeyboardEvent("keydown", { key: "Escape" }));
});

takeDrops(send);
connection.open();
